import type { Page } from "@playwright/test";

export type Point = { x: number; y: number };

export async function centre(page: Page, selector: string): Promise<Point> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A real touch, so that the browser's own scrolling and cancelling take part. */
export async function swipe(page: Page, from: Point, [across, down]: number[], secondFinger = false): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ ...from, id: 0 }] });
  const other = secondFinger ? [{ x: from.x + 40, y: from.y, id: 1 }] : [];
  if (secondFinger)
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ ...from, id: 0 }, ...other] });
  for (const part of [0.3, 0.6, 1]) {
    const touchPoints = [{ x: from.x + across * part, y: from.y + down * part, id: 0 }, ...other];
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
