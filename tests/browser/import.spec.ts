import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { longRunFile } from "./support/long-run.ts";
import { vector } from "./support/vectors.ts";

const sample = (name: string) => readFileSync(`tests/data/files/${name}`);
const CAUSES: Record<string, RegExp> = {
  "bad-board.json": /“board”/,
  "bad-cut-short.json": /line 9, column 27/,
  "bad-move-letter.json": /Move 7/,
  "bad-score.json": /“score”/,
  "bad-seed.json": /“seed”/,
  "bad-spawn.json": /“spawns”/,
  "bad-version.json": /version 99/,
};

test("every bad file is refused with its cause and changes nothing", async ({ game }) => {
  await game.open();
  const before = await game.storage();
  await game.button("Import").click();
  for (const [name, cause] of Object.entries(CAUSES)) {
    await game.chooseFile(sample(name));
    await expect(game.alert).toContainText(cause);
  }
  expect(await game.storage()).toEqual(before);
});

test("every good file opens as practice and plays on", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-12-25T10:00:00Z");
  await game.open();
  const names = readdirSync("tests/data/files").filter((name) => name.startsWith("good"));
  expect(names).toHaveLength(5);
  for (const name of names) {
    const file = JSON.parse(
      sample(name)
        .toString(name.includes("utf16") ? "utf16le" : "utf8")
        .trim(),
    );
    await game.import(sample(name));
    await game.expectGame({ ...file, moves: file.moves.replaceAll(" ", "") });
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Practice");
    await game.play("LDRU");
    expect(await game.value("moves")).toBeGreaterThan(file.moves.replaceAll(" ", "").length);
  }
  await game.expectRecords({ moves: 0 });
});

test("text is loaded from the box, pasted on the page or dropped as a file", async ({ game, page }) => {
  const fenced = (file: object) => `\n\`\`\`json\n${JSON.stringify(file, null, 2)}\n\`\`\`\n`;
  await game.open();
  await game.button("Import").click();
  await page
    .getByRole("textbox")
    .fill(fenced({ ...vector("stops on the winning move"), undoUsed: true, elapsedMs: 61_000 }));
  await game.button("Load").click();
  await game.expectStats({ moves: 1052, elapsed: 61_000 });
  await expect(game.button("Undo")).toBeDisabled();

  for (const [kind, name] of [
    ["paste", "start only"],
    ["drop", "wilds"],
  ]) {
    await page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "game.json"));
        else data.setData("text/plain", text);
        const event =
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(kind, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      [kind, fenced(vector(name))],
    );
    await game.expectGame(vector(name));
  }
});

test("a file past a limit is refused by name", async ({ game, page }, info) => {
  await game.open();
  await game.import(JSON.stringify({ ...vector("start only"), moves: "L".repeat(1_000_001) }));
  await expect(game.alert).toContainText("1,000,000 moves");
  writeFileSync(info.outputPath("huge.json"), Buffer.alloc((64 << 20) + 1, " "));
  await page.locator("input[type=file]").setInputFiles(info.outputPath("huge.json"));
  await expect(game.alert).toContainText("64 MiB");
});

test("a long check shows progress, can be abandoned, and any move of it can be shown", async ({ game, page }) => {
  const file = longRunFile(100_000);
  await game.freezeClock("2026-12-25T10:00:00Z");
  await game.open();
  await game.import(file);
  await expect(page.getByText(/Checking move .* of 100,000/)).toBeVisible();
  await game.button("Close").click();
  await page.clock.resume();
  await game.import(file);
  await game.expectStats({ moves: 100_000 });
  const board = await game.cells();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").fill("100000");
  expect(await game.cells()).toEqual(board);
  await game.open("#/modes");
  await expect(page.locator(".mode-card", { hasText: "100,000 moves" })).toHaveCount(1);
});
