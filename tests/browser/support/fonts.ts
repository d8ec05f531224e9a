import { expect, type Page } from "@playwright/test";

/** `system-ui` on a plain Debian machine, and its likeness on Windows and macOS. */
const WIDE_FONT = '"DejaVu Sans", Verdana';

/** Runs a check of the layout in this machine's own font, and again in a wide one. */
export async function inEachFont(page: Page, check: (font: string) => Promise<void>): Promise<void> {
  await check("the system's font");
  const digitWidth = await page.evaluate((family) => {
    document.body.style.fontFamily = family;
    const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.font = `100px ${family}`;
    return pen.measureText("0").width;
  }, WIDE_FONT);
  expect(digitWidth, `this test needs one of the fonts ${WIDE_FONT}`).toBeGreaterThan(63);
  await check("a wide font");
  await page.evaluate(() => document.body.style.removeProperty("font-family"));
}
