// How soon the game can be played, with the processor slowed 4×.
import type { CDPSession } from "@playwright/test";
import { serve } from "../../tests/browser/support/server.ts";
import { type Bench, median, report, sleep, WATCH, withTab } from "./support.ts";

const ROUNDS = 9;
const LINES = {
  "1.6 Mbit/s": { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 },
  "9 Mbit/s": { offline: false, latency: 60, downloadThroughput: 1_125_000, uploadThroughput: 200_000 },
};

/** The times of the first paint, and of the frame that shows the tiles. */
const TIMES = `${WATCH} window.times = seen(".tile").then(() => new Promise((resolve) => requestAnimationFrame(() =>
  setTimeout(() => resolve({ paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime, tiles: performance.now() })))))`;

interface Times {
  paint: number;
  tiles: number;
}

/** `prepare` runs before the visit that is timed. The two sites take turns. */
async function compare(
  bench: Bench,
  name: string,
  prepare: (device: CDPSession, visit: () => Promise<unknown>) => Promise<void>,
): Promise<void> {
  const folders = bench.peerFolder ? ["dist", bench.peerFolder] : ["dist"];
  const sites = await Promise.all(folders.map((folder) => serve(folder, { brotli: true })));
  const results: Times[][] = sites.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      const times = await withTab(bench, async ({ page }, device) => {
        await prepare(device, () => page.goto(site.url));
        await page.goto("about:blank");
        await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await page.addInitScript(TIMES);
        await page.goto(site.url);
        return page.evaluate<Times>("times");
      });
      // The first round waits for the files to be compressed, which is no part of the page's speed.
      if (round > 0) results[index].push(times);
    }
  }
  await Promise.all(sites.map((site) => site.close()));
  const [ours, theirs] = results.map((all) => median(all.map((times) => times.tiles)));
  const outline = median(results[0].map((times) => times.paint));
  const comparison = theirs ? `, the original ${theirs.toFixed(0)} ms, ratio ${(ours / theirs).toFixed(2)}` : "";
  report(name, `the empty board after ${outline.toFixed(0)} ms, tiles after ${ours.toFixed(0)} ms${comparison}`);
}

export async function firstVisit(bench: Bench): Promise<void> {
  for (const [name, line] of Object.entries(LINES)) {
    await compare(bench, `First visit at ${name}`, async (device) => {
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", line);
    });
  }
}

export function returnVisit(bench: Bench): Promise<void> {
  return compare(bench, "Return visit", async (_, visit) => {
    await visit();
    await sleep(1500);
  });
}
