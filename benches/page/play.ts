// What a move costs.
import type { CDPSession, Page } from "@playwright/test";
import type { Game } from "../../tests/browser/support/game.ts";
import { LONG_RUN, longRunMoves } from "../../tests/browser/support/long-run.ts";
import { KEYS, vector } from "../../tests/browser/support/vectors.ts";
import {
  ARROWS,
  type Bench,
  median,
  metric,
  percentile,
  pressSteadily,
  report,
  sleep,
  threadTime,
  withTab,
} from "./support.ts";

const ROUNDS = 5;
const PHONE = { width: 390, height: 844 };

type Measure = () => Promise<number>;

/** The two games take turns, so that the machine's noise falls on both. */
async function compare(bench: Bench, name: string, measureOurs: Measure, measureTheirs: Measure): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measureOurs());
    if (bench.peerUrl) theirs.push(await measureTheirs());
  }
  const spread = (all: number[]) =>
    `${median(all).toFixed(1)} ms (${Math.min(...all).toFixed(1)} to ${Math.max(...all).toFixed(1)})`;
  const ratio = (median(ours) / median(theirs)).toFixed(2);
  report(name, bench.peerUrl ? `${spread(ours)}, the original ${spread(theirs)}, ratio ${ratio}` : spread(ours));
}

export async function mainThread(bench: Bench): Promise<void> {
  const measure = (url: string) =>
    withTab(bench, async ({ page }, device) => {
      await page.goto(url);
      await page.waitForSelector(".tile");
      await pressSteadily(page, 20);
      return threadTime(page, device, 60);
    });
  await compare(
    bench,
    "Main thread for a move",
    () => measure(bench.url),
    () => measure(bench.peerUrl ?? ""),
  );
}

/** From the key's timestamp to the first task after the frame that shows it, with the processor slowed 4×. */
async function keyToFrame(page: Page, device: CDPSession, keys: string[]): Promise<number> {
  await page.evaluate(`window.waits = []; addEventListener("keydown", (event) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => waits.push(performance.now() - event.timeStamp);
    channel.port2.postMessage(0);
  }))`);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await sleep(500);
  await pressSteadily(page, 100, keys);
  return percentile(await page.evaluate<number[]>("waits"), 0.95);
}

export async function latency(bench: Bench): Promise<void> {
  const { moves } = vector("past 64 bits");
  const playHardPlus = async (game: Game, device: CDPSession) => {
    await game.open("#/hard-plus?seed=6");
    await game.play(moves.slice(0, 200));
    const keys = [...moves.slice(200, 300)].map((letter) => KEYS[letter]);
    return keyToFrame(game.page, device, keys);
  };
  const playOriginal = async ({ page }: Game, device: CDPSession) => {
    await page.goto(bench.peerUrl ?? "");
    return keyToFrame(page, device, ARROWS);
  };
  await compare(
    bench,
    "Key to frame for 95% of keys, Hard+",
    () => withTab(bench, playHardPlus, PHONE),
    () => withTab(bench, playOriginal, PHONE),
  );
}

export async function longGame(bench: Bench): Promise<void> {
  const moves = longRunMoves(300_400);
  const at = (first: number) =>
    withTab(bench, async (game, device) => {
      await game.open(LONG_RUN);
      await game.play(moves.slice(0, first - 20));
      await game.reload();
      const keys = [...moves.slice(first - 20, first + 100)].map((letter) => KEYS[letter]);
      await pressSteadily(game.page, 20, keys);
      const move = await threadTime(game.page, device, 100, keys.slice(20));
      await game.page.addInitScript(
        `addEventListener("corner-started", () => requestAnimationFrame(() => { window.playable = performance.now(); }))`,
      );
      await game.reload();
      return {
        move,
        reload: (await (await game.page.waitForFunction(() => Reflect.get(window, "playable"))).jsonValue()) as number,
      };
    });
  const [early, late] = [await at(100), await at(300_000)];
  report(
    "A move at 300,000 and at 100",
    `${late.move.toFixed(1)} ms and ${early.move.toFixed(1)} ms, ratio ${(late.move / early.move).toFixed(2)}`,
  );
  report("Reload to playable at 300,000 and at 100", `${late.reload.toFixed(0)} ms and ${early.reload.toFixed(0)} ms`);
}

/** Every move is drawn. The tiles on the board vary in number, so their nodes are left out of the count. */
export function memory(bench: Bench): Promise<void> {
  return withTab(bench, async (game, device) => {
    const keys = [...longRunMoves(20_500)].map((letter) => KEYS[letter]);
    const countAfter = async (some: string[]) => {
      await game.page.evaluate(`(async () => { for (const key of ${JSON.stringify(some)}) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise((resolve) => scheduler.postTask(resolve));
      } })()`);
      await sleep(6000);
      await device.send("HeapProfiler.collectGarbage");
      const tiles = await game.page.evaluate<number>("document.querySelectorAll('.tile').length");
      return `${(await metric(device, "Nodes")) - 2 * tiles} nodes, ${await metric(device, "JSEventListeners")} listeners`;
    };
    await game.open(LONG_RUN);
    report("After 500 moves", await countAfter(keys.slice(0, 500)));
    report("After 20,000 more", await countAfter(keys.slice(500)));
  });
}
