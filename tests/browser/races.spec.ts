import { expect, test } from "./support/fixtures.ts";
import type { Game } from "./support/game.ts";
import { vector } from "./support/vectors.ts";

const { moves } = vector("blocked");

/** A Sprint of ten moves every ten seconds, for a minute. Returns the score after each ten. */
async function sprint(game: Game): Promise<number[]> {
  const scores = [];
  await game.freezeClock("2026-12-25T10:00:00Z");
  await game.fixSeed(4294967295);
  await game.open("#/sprint");
  await game.button("Start").click();
  for (let done = 0; done < 60; done += 10) {
    await game.page.clock.runFor(10_000);
    await game.play(moves.slice(done, done + 10));
    scores.push(await game.value("score"));
  }
  await game.page.clock.runFor(60_000);
  await game.expectResult("time");
  return scores;
}

const expectGhost = (game: Game, score: number) =>
  expect(game.page.locator("[data-ghost]")).toHaveAttribute("data-ghost", String(score));

test("a friend races a Sprint by time, sees the comparison and challenges back", async ({ game, friend }) => {
  const scores = await sprint(game);
  const link = await game.shared("Challenge a friend");
  await friend.freezeClock("2026-12-26T10:00:00Z");
  await friend.open(link.slice(link.indexOf("#"), -20));
  await expect(friend.alert).toContainText("cut short");
  await friend.open(new URL(link).hash);
  await friend.button("Start").click();
  await friend.page.clock.runFor(25_000);
  await expectGhost(friend, scores[1]);
  await expect(friend.page.getByText(`${scores[1]} behind`)).toBeVisible();
  await friend.play(moves.slice(0, 100));
  await friend.page.clock.runFor(95_000);
  const margin = (await friend.value("score")) - scores[5];
  await expect(await friend.expectResult("time")).toContainText(`You beat the challenger by ${margin}`);

  await game.open(new URL(await friend.shared("Challenge back")).hash);
  await expect(game.page.getByRole("heading", { level: 1 })).toContainText("race");
  await friend.page.getByRole("link", { name: "Watch the challenger" }).click();
  await expect(friend.page.getByRole("slider")).toHaveAttribute("max", "60");
  await friend.expectRecords({ finished: 0 });
});

test("a challenge for today's Daily is the friend's own Daily, raced by move", async ({ game, friend }) => {
  const daily = vector("daily");
  for (const profile of [game, friend]) await profile.page.clock.setFixedTime("2026-12-25T10:00:00Z");
  await game.open("#/daily");
  await game.play(daily.moves);
  await game.expectResult("blocked");
  await friend.open(new URL(await game.shared("Challenge a friend")).hash);
  await friend.play(daily.moves.slice(0, 50));
  await expectGhost(friend, await friend.value("score"));
  await friend.play(daily.moves.slice(50));
  await expect(await friend.expectResult("blocked")).toContainText("A dead heat");
  await friend.expectRecords({ dailies: 1, streak: 1 });
});

test("a game too long for a link is raced from its file", async ({ game, friend }) => {
  await game.open("#/normal-plus?seed=1");
  await game.play(vector("wilds").moves);
  await game.expectResult("blocked");
  await game.button("Challenge a friend").click();
  const { bytes } = await game.download("Save the file");
  await friend.open();
  await friend.import(bytes);
  await friend.expectResult("blocked");
  await friend.button("Race this game").click();
  await friend.expectStats({ moves: 0 });
  await expectGhost(friend, 0);
});

test("a Sprint shows the pace of the player's own best", async ({ game, page }) => {
  const scores = await sprint(game);
  await game.button("New game").click();
  await game.button("Start").click();
  await page.clock.runFor(10_000);
  await game.play(moves.slice(0, 30));
  await expect(page.getByText(`${scores[2] - scores[0]} ahead`)).toBeVisible();
});
