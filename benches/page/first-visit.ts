import { serve } from "../../tests/browser/support/server.ts";
import { type Bench, median, report, withTab } from "./support.ts";

const ROUNDS = 3;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** A key is pressed once the board has tiles, and the time runs until the frame that shows the move. */
const PLAY_AT_ONCE = `window.moved = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".tile")) return;
  observer.disconnect();
  requestAnimationFrame(() => {
    for (const [key, keyCode] of [["ArrowLeft", 37], ["ArrowRight", 39]])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, which: keyCode, bubbles: true }));
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
}).observe(document, { subtree: true, childList: true }))`;

export async function firstVisit(bench: Bench): Promise<void> {
  const measure = async (folder: string) => {
    const site = await serve(folder, { brotli: true });
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const time = withTab(bench, async ({ page }, device) => {
        await device.send("Network.enable");
        await device.send("Network.emulateNetworkConditions", SLOW_NETWORK);
        await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await page.addInitScript(PLAY_AT_ONCE);
        await page.goto(site.url);
        return page.evaluate<number>("moved");
      });
      times.push(await time);
    }
    await site.close();
    // The first round waits for the files to be compressed, which is no part of the page's speed.
    return `${(median(times.slice(1)) / 1000).toFixed(1)} s`;
  };
  const ours = await measure("dist");
  report(
    "First visit to first move",
    bench.peerFolder ? `${ours}, the original ${await measure(bench.peerFolder)}` : ours,
  );
}
