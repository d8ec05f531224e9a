// What files, long histories and reviews cost.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { longRunFile } from "../../tests/browser/support/long-run.ts";
import { vector, WINNING_MOVE } from "../../tests/browser/support/vectors.ts";
import { type Bench, median, report, sleep, withTab } from "./support.ts";

/** Defines `seen(selector)`, which resolves to the page's own time when the selector first matches. */
const WATCH = `window.seen = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(performance.now());
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  look();
});`;

/** The milliseconds from doing this in the page until each selector matches. */
const timeUntil = (page: Page, action: string, ...selectors: string[]) =>
  page.evaluate<number[]>(`(async () => { ${WATCH} const start = performance.now(); ${action};
    return (await Promise.all(${JSON.stringify(selectors)}.map(seen))).map((time) => Math.round(time - start)); })()`);

export async function checking(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "corner-"));
  const path = join(folder, "game.json");
  const tooLong = JSON.stringify({ ...vector("start only"), moves: "L".repeat(60_000_000) });
  for (const [name, text, awaited] of [
    ["100,000 moves", longRunFile(100_000), '[data-stat=moves][data-value="100000"]'],
    ["1,000,000 moves", longRunFile(1_000_000), '[data-stat=moves][data-value="1000000"]'],
    ["60,000,000 moves, refused", tooLong, "[role=alert]"],
  ]) {
    writeFileSync(path, text);
    await withTab(bench, async (game) => {
      await game.open();
      await game.button("Import").click();
      await game.page.evaluate(`${WATCH} addEventListener("change", () => { window.start = performance.now(); }, true);
        window.end = seen(${JSON.stringify(awaited)}); 0`);
      await game.page.locator("input[type=file]").setInputFiles(path);
      const ms = await game.page.evaluate<number>("end.then((end) => end - start)");
      report(
        `Import of ${name} (${(text.length / 1e6).toFixed(1)} MB)`,
        `${ms.toFixed(0)} ms, ${await heap(game.page)}`,
      );
    });
  }
  rmSync(folder, { recursive: true });
}

export function history(bench: Bench): Promise<void> {
  return withTab(bench, async (game) => {
    const archive: Record<string, string> = JSON.parse(readFileSync("tests/data/stored/v1/archive.json", "utf8"));
    const entry = Object.values(archive).find((value) => value.includes('"accuracy":71'));
    await game.open("#/history");
    await game.page.evaluate(`new Promise((resolve) => { indexedDB.open("corner2048").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("archive", "readwrite");
      for (let game = 0; game < 5000; game++) {
        const id = game.toString(16).padStart(16, "0");
        const text = ${JSON.stringify(entry)}.replace(/"id":"\\w+"/, '"id":"' + id + '"').replace(/"at":\\d+/, '"at":' + Math.round(1.79e12 * Math.random()));
        transaction.objectStore("archive").put(text, "entry:" + id);
      }
      transaction.oncomplete = resolve;
    }; })`);
    await game.page.addInitScript(`${WATCH} window.listed = seen(".history li")`);
    await game.reload();
    const cold = await game.page.evaluate<number>("listed");
    await game.page.getByText("5,000 finished games").waitFor();
    const [records] = await timeUntil(game.page, 'location.hash = "#/records"', ".chart");
    const [warm] = await timeUntil(game.page, 'location.hash = "#/history"', ".history li");
    report(
      "History of 5,000 games",
      `${cold.toFixed(0)} ms from a reload, ${warm} ms from inside the page; records ${records} ms`,
    );
  });
}

/** The size of the page's WebAssembly heap, which never shrinks, in megabytes. */
async function heap(page: Page): Promise<string> {
  const program = /corner-page-\w+\.js/.exec(readFileSync("dist/index.html", "utf8"))?.[0];
  const bytes = await page.evaluate<number>(
    `import("./${program}").then((it) => it.default()).then((it) => it.memory.buffer.byteLength)`,
  );
  return `${(bytes / 1e6).toFixed(0)} MB of memory`;
}

/** One finished game is copied 10,000 times under other ids. */
export async function backup(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "corner-"));
  const path = join(folder, "backup.json");
  const seconds = (start: number) => `${((performance.now() - start) / 1000).toFixed(1)} s`;
  await withTab(bench, async (game) => {
    await game.fixSeed(3);
    // Moves of 100 ms take two digits each to store, as a quick player's do.
    await game.page.addInitScript(
      "{ let now = 0; addEventListener('keydown', () => { now += 100; performance.now = () => now; }, true); }",
    );
    await game.open("#/classic");
    await game.play(vector("goes on past the win").moves.slice(0, WINNING_MOVE));
    await game.play("L".repeat(10));
    await game.button("Continue").click();
    await game.play(vector("goes on past the win").moves.slice(WINNING_MOVE, 1950));
    await game.page.keyboard.type("rr");
    await game.open("#/history");
    await sleep(1000);
    await game.page.evaluate(`new Promise((resolve) => { indexedDB.open("corner2048").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("archive", "readwrite");
      const store = transaction.objectStore("archive");
      for (const kind of ["entry:", "replay:"]) store.get(IDBKeyRange.bound(kind, kind + "~")).onsuccess = ({ target }) => {
        for (let game = 1; game < 10000; game++) {
          const id = game.toString(16).padStart(16, "0");
          store.put(target.result.replace(/"id":"\\w+"/, '"id":"' + id + '"'), kind + id);
        }
      };
      transaction.oncomplete = resolve;
    }; })`);
    await game.open("#/records");
    await game.reload();
    const start = performance.now();
    const { bytes } = await game.download("Save backup");
    report(
      `Backup of 10,000 games (${(bytes.length / 1e6).toFixed(0)} MB)`,
      `${seconds(start)}, ${await heap(game.page)}`,
    );
    writeFileSync(path, bytes);
  });
  await withTab(bench, async (game) => {
    await game.open("#/records");
    const start = performance.now();
    await game.page.locator("input[type=file]").setInputFiles(path);
    await game.page.getByText("10,000 finished games added").waitFor();
    report("Restoring it", `${seconds(start)}, ${await heap(game.page)}`);
  });
  rmSync(folder, { recursive: true });
}

export function review(bench: Bench): Promise<void> {
  return withTab(bench, async (game) => {
    const { page } = game;
    await game.open("#/classic?seed=3");
    await game.play(vector("goes on past the win").moves.slice(0, 1000));
    const input = JSON.stringify(await game.exported());
    const open = () => timeUntil(page, 'location.hash = "#/review?game=classic.3"', ".chart", "[data-review=accuracy]");
    const [, cold] = await open();
    const command = (args: string[], input: string) => {
      const start = performance.now();
      execFileSync("target/release/corner", args, { input });
      return performance.now() - start;
    };
    execFileSync("cargo", ["build", "--quiet", "--release"]);
    const [first, whole, native]: number[][] = [[], [], []];
    for (let round = 0; round < 5; round++) {
      await game.open("#/modes");
      const times = await open();
      first.push(times[0]);
      whole.push(times[1]);
      // The command also loads the weights, which a hint of one position measures.
      native.push(command(["review", "-"], input) - command(["hint", "--effort", "quick"], "1100000000000000\n"));
    }
    const program = /corner-coach-\w+\.js/.exec(readFileSync("dist/index.html", "utf8"))?.[0];
    const bytes = await page
      .workers()[0]
      .evaluate<number>(`import("./${program}").then((it) => it.default()).then((it) => it.memory.buffer.byteLength)`);
    report(
      "Review of 1,000 moves",
      `${median(whole)} ms, first results after ${median(first)} ms, ${cold} ms with loading the coach`,
    );
    report("The command line, which also grades every move", `${Math.round(median(native))} ms`);
    report("Worker memory", `${(bytes / 1e6).toFixed(0)} MB`);
  });
}

export function analysis(bench: Bench): Promise<void> {
  return withTab(bench, async (game) => {
    await game.open("#/analysis?board=0012200413239841");
    await game.page.locator("[data-chance]").first().waitFor();
    const times: number[] = [];
    for (const code of [
      "0000010042318765",
      "120013105600a987",
      "0001013112410a94",
      "0001002113244567",
      "0000000100120123",
    ]) {
      const change = `const old = document.querySelector("[data-chance]").dataset.value; location.hash = "#/analysis?board=${code}";
        await new Promise((resolve) => { const look = () => [undefined, old].includes(document.querySelector("[data-chance]")?.dataset.value) ? setTimeout(look) : resolve(); look(); })`;
      times.push(...(await timeUntil(game.page, change, "[data-chance]")));
    }
    report("Chances on the analysis board", `${median(times)} ms, at most ${Math.max(...times)} ms`);
  });
}
