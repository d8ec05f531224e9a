import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { inEachFont } from "./support/fonts.ts";
import { centre, swipe } from "./support/touch.ts";
import { vector } from "./support/vectors.ts";

test("the styles suit Safari 16, and an older browser is told that it is too old (scenario 44)", async ({
  game,
  page,
}) => {
  const styles = [...readFileSync("dist/index.html", "utf8").matchAll(/<style>(.*?)<\/style>/gs)].join();
  expect(styles).toContain(".tile{");
  expect(styles).not.toMatch(/light-dark\(|color-mix\(|popover|&/);
  await page.addInitScript("CSS.supports = () => false");
  await page.goto(game.url);
  await expect(game.alert).toContainText("too old");
});

/** The visible texts that leave the window, or lie over another. */
const misplaced = (page: Page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts: [string, DOMRect][] = [];
    while (walker.nextNode()) {
      const [range, holder] = [new Range(), walker.currentNode.parentElement];
      const isShown = holder?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!holder || !isShown || holder.closest(".tile, .unseen, .celebration, .toast, option")) continue;
      if (getComputedStyle(holder).clipPath !== "none") continue;
      range.selectNode(walker.currentNode);
      for (const box of range.getClientRects()) texts.push([walker.currentNode.textContent ?? "", box]);
    }
    // A line's box is taller than its letters.
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
    const isOut = (box: DOMRect) => box.left < 0 || box.right > innerWidth;
    return texts
      .filter(([, box], index) => isOut(box) || texts.slice(0, index).some(([, other]) => overlap(box, other)))
      .map(([text]) => text);
  });

test("every screen holds at 320 px with text at 200% (scenario 45)", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const device = await page.context().newCDPSession(page);
  await device.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const check = (screen: string) =>
    inEachFont(page, async (font) => expect.soft(await misplaced(page), `${screen} in ${font}`).toEqual([]));
  await game.fixSeed(3);
  await game.open("#/classic");
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await game.play(vector("goes on past the win").moves.slice(0, 900));
  await check("play");
  await game.playOut();
  await game.expectResult("blocked");
  await check("result");
  for (const hash of [
    "sprint",
    "trial-512",
    "daily",
    "hard-plus",
    "100-moves",
    "puzzle?seed=4294967295",
    "replay?game=classic",
  ]) {
    await game.open(`#/${hash}`);
    await check(hash);
  }
  for (const hash of ["modes", "records", "history", "calendar"]) {
    await game.open(`#/${hash}`);
    await check(hash);
  }
  await game.button("Settings").click();
  await check("settings");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test("a swipe near the edge moves, also beside a resting finger (scenarios 47, 48 and 52)", async ({
    game,
    page,
  }) => {
    await game.open("#/hard?seed=1");
    await swipe(page, { x: 50, y: 600 }, [90, 0]);
    await game.expectStats({ moves: 1 });
    const device = await page.context().newCDPSession(page);
    const [resting, { x, y }] = [{ x: 5, y: 900, id: 0 }, await centre(page, ".board")];
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting] });
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting, { x, y, id: 1 }] });
    await device.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [resting, { x, y: y + 40, id: 1 }],
    });
    // No finger has been lifted.
    await game.expectStats({ moves: 2 });
    await expect(page.locator(".playing")).toHaveCSS("touch-action", "pinch-zoom");
    await expect(page.locator(".board")).toHaveCSS("user-select", "none");
  });
});

test("the chosen theme holds against the browser's, and colours its bar (scenario 49)", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  const bar = page.locator("meta[name=theme-color]");
  await expect(bar).toHaveAttribute("content", "#1a1613");
  await game.button("Settings").click();
  await page.getByLabel("Theme").selectOption("Light");
  await game.reload();
  await expect(bar).toHaveAttribute("content", "#fbf7ef");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
});

test("the number pad moves with Num Lock on (scenario 50)", async ({ game, page }) => {
  await game.open("#/hard?seed=1");
  for (const key of "8426") {
    await page.locator("body").dispatchEvent("keydown", { key, code: `Numpad${key}` });
  }
  expect((await game.exported()).moves).toBe("ULDR");
});

test("Back closes a dialog, and finds the history as it was (scenario 56)", async ({ game, page }) => {
  await game.open("#/100-moves");
  await game.button("Settings").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/100-moves$/);
  await game.playOut();
  await game.open("#/history");
  await page.getByLabel("Sort by").selectOption("Score");
  await page.locator(".game").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Sort by")).toHaveValue("Score");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap unlocks sound, and notes never queue (scenario 51)", async ({ game, page }) => {
    await page.addInitScript(`window.notes = 0; window.wakings = [];
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { notes++; };
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
      AudioContext.prototype.resume = () => new Promise((wake) => wakings.push(wake));`);
    await game.open("#/hard?seed=1");
    await game.button("Settings").tap();
    await page.getByRole("switch", { name: /^Sound/ }).tap();
    expect(await page.evaluate("wakings.length")).toBeGreaterThan(0);
    await page.keyboard.press("Escape");
    await game.play("LDRU");
    await page.waitForTimeout(400);
    await page.evaluate("wakings.forEach((wake) => wake())");
    expect(await page.evaluate("notes")).toBe(0);
  });

  test("text goes to the share sheet, and a picture is shown too (scenarios 53 and 54)", async ({ game, page }) => {
    await page.addInitScript(`navigator.share = async (data) => { window.sheet = data; }; navigator.canShare = () => true;
      HTMLAnchorElement.prototype.click = () => {};`);
    await game.open("#/classic?seed=42");
    await game.button("More actions").tap();
    await game.button("Share").click();
    expect(await page.evaluate("sheet")).toEqual({ url: `${game.url}#/classic?seed=42` });
    await game.button("More actions").click();
    await game.button("Screenshot").click();
    await expect(page.getByRole("img", { name: "Your board and score" })).toHaveJSProperty("naturalWidth", 1080);
    await game.button("Share picture").click();
    expect(await page.evaluate("sheet.files[0].name")).toBe("corner2048-classic-42.png");
  });

  test("a tap that was meant for the game does nothing in its result (scenario 55)", async ({ game, page }) => {
    await game.freezeClock("2026-12-25T10:00:00Z");
    await game.open("#/sprint");
    await game.button("Start").tap();
    await game.play("LDRU");
    await page.clock.runFor(120_000);
    await game.button("New game").tap();
    await game.expectResult("time");
    await page.clock.runFor(1000);
    await game.button("New game").tap();
    await game.expectStats({ moves: 0 });
  });

  test("no notice moves the board (scenario 57)", async ({ game, page }) => {
    await game.open("#/sprint");
    await game.button("Start").tap();
    const place = await page.getByRole("grid").boundingBox();
    await page.evaluate("dispatchEvent(new Event('corner-update-ready'))");
    await game.play("LDRU");
    await expect(game.button("Update")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(game.button("Update")).toBeVisible();
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  });
});

const overlaps = (page: Page, message: string, needed: string) =>
  page.evaluate(
    ([message, needed]) => {
      const a = document.querySelector(message)?.getBoundingClientRect() as DOMRect;
      const isUnder = (b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [...document.querySelectorAll(needed)].filter((it) => isUnder(it.getBoundingClientRect())).length;
    },
    [message, needed],
  );

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [1280, 720],
]) {
  test(`messages cover nothing that is needed at ${width} px (scenarios 87 and 98)`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open("#/nonsense");
    expect(await overlaps(page, ".notice", ".board, .modes, .actions")).toBe(0);
    await page.keyboard.press("m");
    await expect(page.locator(".toast")).toHaveText("Sound on");
    expect(await overlaps(page, ".toast", ".board, .modes, .actions")).toBe(0);

    await game.playOut();
    await game.expectResult("blocked");
    await expect(game.button("Share result")).toBeInViewport({ ratio: 1 });
    await game.shared("Share result");
    expect(await overlaps(page, "dialog .toast", "dialog button")).toBe(0);
    await game.open("#/history");
    await page.locator("a.game").click();
    await expect(game.button("Next move")).toBeInViewport({ ratio: 1 });
  });
}

test("a message far down a page is seen where a container holds its fixed children (scenario 88)", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await game.open("#/records");
  await page.evaluate("document.querySelector('#app').style.contain = 'layout'");
  await game.download("Save backup");
  await page.evaluate("scrollTo(0, 0)");
  await expect(page.getByText("Downloading")).toBeInViewport();
});

test("in an iPhone's installed app, the share sheet takes a file (scenario 91)", async ({ game, page }) => {
  await page.addInitScript(`navigator.standalone = true; navigator.canShare = () => true;
    navigator.share = async ({ files }) => { window.sent = files[0].name; };
    const match = matchMedia; matchMedia = (query) => query.includes("coarse") ? { matches: true } : match(query);`);
  await game.open("#/classic?seed=42");
  await game.button("Export JSON").click();
  await expect.poll(() => page.evaluate("window.sent")).toBe("corner2048-classic-42.json");
});

test("no listener is left behind by a round of play, Review, Learn and Back", async ({ game, page }) => {
  const device = await page.context().newCDPSession(page);
  await device.send("Performance.enable");
  const listenersAfterRound = async () => {
    await game.play("LDRU");
    await game.open("#/review?game=classic.42");
    await page.locator("[data-review=accuracy]").waitFor();
    await game.open("#/learn?lesson=corner");
    await page.goBack();
    await page.goBack();
    await expect(game.button("New game")).toBeVisible();
    await device.send("HeapProfiler.collectGarbage");
    const { metrics } = await device.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === "JSEventListeners")?.value ?? Number.NaN;
  };
  await game.open("#/classic?seed=42");
  await listenersAfterRound();
  const early = await listenersAfterRound();
  for (let round = 0; round < 4; round++) await listenersAfterRound();
  // A write to the archive may be under way at any one count.
  await expect.poll(listenersAfterRound).toBeLessThanOrEqual(early);
});
