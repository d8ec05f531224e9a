// What a history of 10,000 games costs. It is planted as the first release stored it, so its upgrade is measured too.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CDPSession } from "@playwright/test";
import type { Game } from "../../tests/browser/support/game.ts";
import { vector } from "../../tests/browser/support/vectors.ts";
import {
  type Bench,
  heap,
  median,
  pressSteadily,
  report,
  sleep,
  threadTime,
  timeUntil,
  WATCH,
  withTab,
} from "./support.ts";

const GAMES = 10_000;
const ROUNDS = 7;
/** Each move as the first release wrote it, after a wait of 100 ms. */
const STORED_MOVES: Record<string, string> = { L: "0M", R: "1M", U: "2M", D: "3M" };

const secondsSince = (start: number) => `${((performance.now() - start) / 1000).toFixed(1)} s`;
const allCounted = `[data-record=finished][data-value="${GAMES}"]`;

/** One finished game as an entry and a replay, with `ID` and `"AT"` to fill in. */
function releasedGame(): { entry: string; replay: string; length: number } {
  const { mode, seed, moves, score, board } = vector("goes on past the win");
  const exponents = board.map((row) => row.map((tile) => (tile ? Math.log2(Number(tile)) : 0)).join(" ")).join("/");
  const ending = { outcome: "blocked", score: String(score), elapsed_ms: moves.length * 100, undo_used: false };
  const finish = { ...ending, at: "AT", moves: moves.length, hinted: false, board: exponents, milestones: [] };
  const shared = { id: "ID", setup: `${mode}.${seed}`, revision: 1, attempt: 1, days: [20_000], won: true, finish };
  const flags = { hinted: false, started: true, paused: false, result_seen: true };
  const game = { ...shared, ...ending, ...flags, last_move_ms: ending.elapsed_ms };
  return {
    entry: JSON.stringify({ ...shared, moves: moves.length, deleted: false, accuracy: null }),
    replay: JSON.stringify({ game, earlier: "", moves: [...moves].map((letter) => STORED_MOVES[letter]).join("") }),
    length: moves.length,
  };
}

async function plant(game: Game): Promise<void> {
  const { entry, replay, length } = releasedGame();
  await game.open("#/classic");
  await game.archived("fact:");
  await game.open("#/records");
  await game.page.evaluate(`new Promise((resolve) => { indexedDB.open("corner2048").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("archive", "readwrite");
    for (let game = 1; game <= ${GAMES}; game++) {
      const id = game.toString(16).padStart(16, "0");
      for (const [kind, text] of Object.entries(${JSON.stringify({ entry, replay })})) {
        const value = "1:" + text.replace("ID", id).replace('"AT"', 1.728e12 + game * 1000);
        transaction.objectStore("archive").put(value, kind + ":" + id);
      }
    }
    transaction.oncomplete = resolve;
  }; })`);
  const start = performance.now();
  await game.page.reload();
  await game.page.waitForSelector(allCounted);
  await game.archived("fact:upgraded:archive");
  report(`Upgrading ${GAMES} games of ${length} moves`, `${secondsSince(start)}, ${await heap(game.page)}`);
}

/** A key is pressed as soon as the page takes one. */
const FIRST_MOVE = `${WATCH} window.moved = seen(".tile").then(() => {
  const moves = document.querySelector("[data-stat=moves]").dataset.value;
  const changed = seen('[data-stat=moves]:not([data-value="' + moves + '"])');
  setTimeout(() => ["ArrowLeft", "ArrowDown", "ArrowRight"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  return changed;
});`;

async function playOnce(game: Game, device: CDPSession): Promise<{ start: number; move: number }> {
  await game.page.bringToFront();
  await game.reload();
  const start = await game.page.evaluate<number>("moved");
  await sleep(2500);
  await pressSteadily(game.page, 10);
  const move = await threadTime(game.page, device, 30);
  await game.page.keyboard.type("rr");
  await sleep(1500);
  return { start, move };
}

/** The two profiles take turns, so that the machine's noise falls on both. */
function comparePlay(bench: Bench, full: Game, fullDevice: CDPSession): Promise<void> {
  return withTab(bench, async (empty, emptyDevice) => {
    for (const game of [full, empty]) {
      await game.page.addInitScript(FIRST_MOVE);
      await game.open("#/classic?seed=3");
    }
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({ many: await playOnce(full, fullDevice), none: await playOnce(empty, emptyDevice) });
    }
    for (const [name, measure] of [
      ["Start-up to the first move", "start"],
      ["Main thread for a move", "move"],
    ] as const) {
      const many = median(rounds.map((round) => round.many[measure]));
      const none = median(rounds.map((round) => round.none[measure]));
      report(name, `${many.toFixed(1)} ms, with no games ${none.toFixed(1)} ms, ratio ${(many / none).toFixed(2)}`);
    }
  });
}

export async function history(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "corner-"));
  const path = join(folder, "backup.json");
  await withTab(bench, async (game, device) => {
    await plant(game);
    await comparePlay(bench, game, device);
    const [records] = await timeUntil(game.page, 'location.hash = "#/records"', allCounted);
    await game.page.addInitScript(`window.counted = seen(${JSON.stringify(allCounted)})`);
    await game.reload();
    const cold = await game.page.evaluate<number>("counted");
    report("Opening Records", `${records} ms, and ${cold.toFixed(0)} ms from a reload, ${await heap(game.page)}`);

    await sleep(2000);
    const start = performance.now();
    const { bytes } = await game.download("Save backup");
    report(`Backup (${(bytes.length / 1e6).toFixed(0)} MB)`, `${secondsSince(start)}, ${await heap(game.page)}`);
    writeFileSync(path, bytes);
  });
  await withTab(bench, async (game) => {
    await game.open("#/records");
    const start = performance.now();
    await game.page.locator("input[type=file]").setInputFiles(path);
    await game.page.getByText("10,000 finished games added").waitFor();
    report("Restoring it", `${secondsSince(start)}, ${await heap(game.page)}`);
  });
  rmSync(folder, { recursive: true });
}
