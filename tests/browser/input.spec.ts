import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { inEachFont } from "./support/fonts.ts";
import type { Game } from "./support/game.ts";
import { centre, swipe } from "./support/touch.ts";
import { KEYS, vector, WINNING_MOVE } from "./support/vectors.ts";

const type = (page: Page, init: { key: string; code: string }) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);

const expectSaid = (game: Game, start: string) => expect(game.page.locator(".stage [aria-live]")).toContainText(start);

/** The label of the topmost full-sized tile over each cell. */
const drawn = (page: Page) =>
  page.getByRole("gridcell").evaluateAll((cells) =>
    cells.map((cell) => {
      const place = cell.getBoundingClientRect();
      const isHere = (box: DOMRect) =>
        Math.abs(box.x - place.x) + Math.abs(box.y - place.y) + Math.abs(box.width - place.width) < 2;
      return (
        [...document.querySelectorAll(".tile")].findLast((tile) => isHere(tile.getBoundingClientRect()))?.textContent ??
        "0"
      );
    }),
  );

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a swipe that leaves the board is one move, and nothing scrolls (scenario 1)", async ({ game, page }) => {
    await game.open("#/classic?seed=42");
    await swipe(page, await centre(page, ".board"), [0, 330]);
    await expectSaid(game, "Down.");
    await game.expectStats({ moves: 1 });
    expect(
      await page.evaluate(() => [scrollY, getComputedStyle(document.documentElement).overscrollBehaviorY]),
    ).toEqual([0, "none"]);
  });

  test("the space under the board takes swipes, and its buttons still work (scenario 2)", async ({ game, page }) => {
    await game.open("#/classic?seed=42");
    await swipe(page, { x: 250, y: 700 }, [-80, 0]);
    await expectSaid(game, "Left.");
    await swipe(page, await centre(page, ".actions .new-game"), [0, -120]);
    await expectSaid(game, "Up.");
    await game.button("Undo").tap();
    await game.expectStats({ moves: 1 });
    await game.button("More actions").tap();
    expect((await game.exported()).moves).toBe("L");
  });

  test("a second finger cancels a swipe", async ({ game, page }) => {
    await game.open("#/classic?seed=42");
    await swipe(page, await centre(page, ".board"), [-90, 0], true);
    await swipe(page, await centre(page, ".board"), [0, -90]);
    await expectSaid(game, "Up.");
    await game.expectStats({ moves: 1 });
  });
});

test("a mouse or pen drag moves from 11 px on", async ({ game, page }) => {
  await game.open("#/classic?seed=42");
  const [device, { x, y }] = [await page.context().newCDPSession(page), await centre(page, ".board")];
  for (const [pointerType, across, moves] of [
    ["mouse", -10, 0],
    ["mouse", -11, 1],
    ["pen", 40, 2],
  ] as const) {
    const common = { pointerType, button: "left", clickCount: 1, y } as const;
    await device.send("Input.dispatchMouseEvent", { ...common, type: "mousePressed", x });
    await device.send("Input.dispatchMouseEvent", { ...common, type: "mouseReleased", x: x + across });
    await game.expectStats({ moves });
  }
});

test("a stray Space, Enter or R does not cost the game (scenario 3)", async ({ game, page }) => {
  await game.open("#/classic?seed=3");
  await game.button("New game").click();
  await game.play(vector("goes on past the win").moves.slice(0, 500));
  for (const key of ["Space", "Enter", "r", "Space", "r", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  // Sent in one task, these all arrive before the question is drawn, as they can on a slow device.
  await page.evaluate(() => {
    for (const key of ["r", " ", "r", "Enter", "r", "Escape"]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.expectStats({ moves: 500 });
  await page.keyboard.press("r");
  await expect(game.button("Keep playing")).toBeFocused();
  await page.keyboard.press("r");
  await game.expectStats({ moves: 0 });
});

test("letters go by position on any layout, and with Caps Lock (scenario 4)", async ({ game, page }) => {
  await game.open("#/hard?seed=1");
  for (const typed of ["zqsd", "цфыв", "WASD"]) {
    for (const [index, said] of ["Up.", "Left.", "Down.", "Right."].entries()) {
      await type(page, { key: typed[index], code: `Key${"WASD"[index]}` });
      await expectSaid(game, said);
    }
  }
  await page.keyboard.press("Shift+ArrowLeft");
  await game.button("Settings").click();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("switch", { name: "Letter keys" }).uncheck();
  await game.button("Close").click();
  await page.keyboard.press("a");
  await game.expectStats({ moves: 12 });
});

test("200 quick keys are all applied, and the tiles match the board (scenario 5)", async ({ game, page, friend }) => {
  const moves = vector("blocked").moves.slice(0, 200);
  await friend.open("#/classic?seed=4294967295");
  await friend.play(moves);
  await game.open("#/classic?seed=4294967295");
  for (const letter of moves) await page.keyboard.press(KEYS[letter], { delay: 20 });
  for (const tab of [game, friend]) {
    expect((await tab.exported()).moves).toBe(moves);
    await expect.poll(() => drawn(tab.page)).toEqual(await tab.cells());
  }
});

test("no element is animated by two moves, since its old animations would slow every frame", async ({ game, page }) => {
  await game.open("#/hard?seed=1");
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const seen = await page.evaluateHandle(() => new Set<Element | null>());
  for (const letter of "LLDRRULDRU".repeat(2)) {
    await game.play(letter);
    const wereSeen = await seen.evaluate((seen) => {
      const animated = document.getAnimations().map(({ effect }) => (effect as KeyframeEffect).target);
      const wereSeen = animated.map((element) => seen.has(element));
      for (const element of animated) seen.add(element);
      return wereSeen;
    });
    expect(new Set(wereSeen)).toEqual(new Set([false]));
  }
});

test("tiles slide from where they were, and have arrived after 100 ms", async ({ game, page }) => {
  const wind = (ms: number) =>
    page.evaluate((ms) => {
      for (const animation of document.getAnimations()) animation.currentTime = ms;
    }, ms);
  await game.open("#/hard?seed=1");
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const letter of "LLDRRULDRU") {
    const before = await game.cells();
    await game.play(letter);
    await wind(0);
    expect(await drawn(page)).toEqual(before);
    await wind(100);
    const after = await game.cells();
    expect((await drawn(page)).filter((label, index) => label !== "0" && after[index] === "0")).toEqual([]);
  }
});

test("keys pressed while the program loads are not dropped", async ({ game, page }) => {
  await page.route("**/*.wasm", async (route) => {
    await expect(page.locator(".cell")).toHaveCount(16);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowDown");
    await route.continue();
  });
  await game.open("#/classic?seed=42");
  await game.expectStats({ moves: 2, score: 4 });
});

test("a held key repeats until released, and never dismisses a dialog (scenario 6)", async ({ game, page }) => {
  await game.open("#/hard?seed=1");
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await game.expectStats({ moves: 6 });

  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("r");
  await expect(game.button("Keep playing")).toBeVisible();
  await page.keyboard.up("r");
  await game.expectStats({ moves: 6 });

  await game.open("#/classic?seed=3");
  const held = ["Enter", "Space", "Backspace", "ArrowLeft"];
  for (const key of held) await page.keyboard.down(key);
  await game.button("New game").click();
  await game.play(vector("goes on past the win").moves.slice(0, WINNING_MOVE));
  await game.expectResult("won");
  for (const key of held) await page.keyboard.down(key);
  for (const key of held) await page.keyboard.up(key);
  await game.expectResult("won");
});

test("the board and main buttons fit every window, turned or zoomed (scenarios 7 and 46)", async ({ game, page }) => {
  // 640×360 is also a 1280×720 window at 200%.
  const sizes = [
    [360, 640],
    [640, 360],
    [390, 844],
    [844, 390],
    [768, 1024],
    [1280, 720],
    [320, 568],
    [360, 320],
    [844, 300],
  ];
  for (const hash of ["#/100-moves", "#/hard-plus", "#/puzzle?seed=1"]) {
    await game.open(hash);
    await game.play("LDRU");
    const board = await game.cells();
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await inEachFont(page, async (font) => {
        for (const part of [
          page.getByRole("grid"),
          game.stat("score"),
          game.button("New game"),
          game.button("Pause"),
          page.getByRole("link", { name: "All modes" }),
        ]) {
          await expect(part, `${hash} at ${width}×${height} in ${font}`).toBeInViewport({ ratio: 0.99 });
        }
        const box = await page.getByRole("grid").boundingBox();
        expect(box?.width).toBeCloseTo(box?.height ?? 0, 0);
        expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([
          width,
          height,
        ]);
      });
    }
    expect(await game.cells()).toEqual(board);
  }
});

test.describe("in a right-to-left language", () => {
  test.use({ locale: "ar-EG" });

  test("left is still left (scenario 8)", async ({ game, page }) => {
    await game.open("#/classic?seed=42");
    await page.keyboard.press("ArrowLeft");
    const [first, last] = [
      await centre(page, ".row:nth-child(2) .cell:first-child"),
      await centre(page, ".row:nth-child(2) .cell:last-child"),
    ];
    expect([(await game.cells())[4], first.x < last.x]).toEqual(["2", true]);
  });
});

test("M and E switch sound and motion, which outlast a reload", async ({ game, page }) => {
  await page.addInitScript(
    "{ const start = OscillatorNode.prototype.start; window.notes = 0; OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); } }",
  );
  const afterMove = async (letter: string) => {
    await game.play(letter);
    return page.evaluate("getComputedStyle(document.querySelector('.spawned')).animationName");
  };
  await game.open("#/classic?seed=42");
  expect(await afterMove("L")).toBe("appear");
  expect(await page.evaluate("notes")).toBe(0);
  await page.keyboard.press("m");
  await page.keyboard.press("e");
  await game.reload();
  expect(await afterMove("D")).toBe("none");
  await expect.poll(() => page.evaluate("notes")).toBe(1);
  await page.keyboard.press("e");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await afterMove("R")).toBe("none");
  await expect.poll(() => page.evaluate("notes")).toBe(2);
});
