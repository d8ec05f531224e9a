import { readFileSync } from "node:fs";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { Game } from "../../tests/browser/support/game.ts";

export interface Bench {
  browser: Browser;
  url: string;
  /** The original 2048, where its folder was given. */
  peerUrl: string | undefined;
  peerFolder: string | undefined;
}

export const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values: number[]) => percentile(values, 0.5);
export const report = (name: string, figures: string) => console.log(`${name}: ${figures}`);

/** Runs `use` in a fresh profile. */
export async function withTab<T>(
  { browser, url }: Bench,
  use: (game: Game, device: CDPSession) => Promise<T>,
  viewport = { width: 1280, height: 720 },
): Promise<T> {
  const context = await browser.newContext({ viewport });
  context.setDefaultTimeout(120_000);
  const page: Page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send("Performance.enable", { timeDomain: "threadTicks" });
  return use(new Game(page, url), device).finally(() => context.close());
}

export async function metric(device: CDPSession, name: string): Promise<number> {
  const { metrics } = await device.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
}

/** Presses the arrows in turn, ten a second. */
export async function pressSteadily(page: Page, count: number, keys = ARROWS): Promise<void> {
  const start = performance.now();
  for (let press = 0; press < count; press++) {
    await page.keyboard.press(keys[press % keys.length]);
    await sleep(start + (press + 1) * 100 - performance.now());
  }
}

/** The main thread's milliseconds for each of these presses. */
export async function threadTime(page: Page, device: CDPSession, count: number, keys = ARROWS): Promise<number> {
  const before = await metric(device, "TaskDuration");
  await pressSteadily(page, count, keys);
  return (((await metric(device, "TaskDuration")) - before) * 1000) / count;
}

/** Defines `seen(selector)`, which resolves to the page's own time when the selector first matches. */
export const WATCH = `window.seen = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(performance.now());
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  look();
});`;

/** The milliseconds from doing this in the page until each selector matches. */
export const timeUntil = (page: Page, action: string, ...selectors: string[]) =>
  page.evaluate<number[]>(`(async () => { ${WATCH} const start = performance.now(); ${action};
    return (await Promise.all(${JSON.stringify(selectors)}.map(seen))).map((time) => Math.round(time - start)); })()`);

/** The size of the page's WebAssembly heap, which never shrinks. */
export async function heap(page: Page): Promise<string> {
  const program = /corner-page-\w+\.js/.exec(readFileSync("dist/index.html", "utf8"))?.[0];
  const bytes = await page.evaluate<number>(
    `import("./${program}").then((it) => it.default()).then((it) => it.memory.buffer.byteLength)`,
  );
  return `${(bytes / 1e6).toFixed(0)} MB of memory`;
}
