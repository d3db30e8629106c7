// The game in a browser: with the book's code, with known mistakes, and with a learner's.
const assert = require("node:assert/strict");
const { test, after } = require("node:test");
const book = require("../../browser/browser");
const { Served } = require("../../browser/served");

/** @typedef {import("playwright-core").Locator} Locator */

const CHAPTER = "15-the-game.html";
const SLOWLY = { timeout: 240_000 };
const GLASS = 512;
const PLAYER_WIDTH = 40;

after(book.closeBrowser);

/** @param {Locator} game @param {string} name */
const press = (game, name) => game.getByRole("button", { name, exact: true }).click();
/** @param {Locator} game @param {string} rule @param {number} index */
const choose = (game, rule, index) =>
  game.locator("label", { hasText: rule }).locator("select").selectOption({ index });

/** Gives the page's words once the game has stopped or is won. @param {Locator} game */
async function ending(game) {
  const end = game.locator(".stop .outcome, .description:has-text('reached the gate')").first();
  await end.waitFor(SLOWLY);
  return end.innerText();
}

/** Pauses the game. @param {Locator} game */
async function playerX(game) {
  await game.locator("canvas").blur();
  const words = await game.locator(".description", { hasText: "At frame" }).innerText();
  return Number(words.match(/\((-?\d+)/)?.[1]);
}

/** Each frame of the screen is at least about one of the game. @param {Locator} game @param {number} count */
const passFrames = (game, count) =>
  game.evaluate(async (_, left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** @param {Locator} game @param {string} key @param {number} frames */
async function hold(game, key, frames) {
  await game.locator("canvas").focus();
  await game.page().keyboard.down(key);
  await passFrames(game, frames);
  await game.page().keyboard.up(key);
}

/** The length of the recording, as the native build played it. */
const recordedFrames = () => book.markdown(CHAPTER).match(/After its (\d+) frames/)?.[1];

book.testFigure("game", "replays its recording to the gate, frame for frame", async (game) => {
  await press(game, "Watch a run");
  assert.match(await ending(game), new RegExp(`in ${recordedFrames()} frames, and was caught 0`));
});

book.testFigure("game", "lets a dash through glass only if the ends alone count", async (game) => {
  await hold(game, "ArrowRight", 100);
  await hold(game, "x", 10);
  assert.equal(await playerX(game), GLASS - PLAYER_WIDTH);
  await choose(game, "Moving", 2);
  await hold(game, "ArrowRight", 40); // until the next dash is ready
  await hold(game, "x", 2);
  assert.match(await ending(game), /moved = \[80,0\], where the truth is \[0,0\]/);
  assert.equal(await game.getByRole("button", { name: "Keep this case" }).count(), 0);
  await press(game, "Play on with it");
  await passFrames(game, 10);
  assert.ok((await playerX(game)) > GLASS);
});

book.testFigure("game", "snags on a seam with the ghost switched on", async (game) => {
  await choose(game, "Moving", 1);
  await press(game, "Watch a run");
  assert.match(await ending(game), /the mistake differ on box.slide/);
  const asked = await game.locator(".stop pre").textContent();
  const { box, walls } = JSON.parse(asked ?? "");
  assert.ok(walls.some((/** @type {number[]} */ it) => it[0] === box[2] && it[3] === box[1]));
  await press(game, "Back to the book's code");
  await game.locator(".stop").waitFor({ state: "detached" });
});

book.testFigure("game", "stops for a mistake in each of the other rules", async (game) => {
  for (const [rule, op] of [
    ["The gate", "polygon.locate"],
    ["Sight", "grid.ray"],
    ["Hearing", "route.closest"],
  ]) {
    await choose(game, rule, 1);
    await press(game, "Watch a run");
    assert.ok((await ending(game)).includes(op), rule);
    await choose(game, rule, 0);
  }
});

book.testFigure("game", "keeps its rules after Back, and pauses on P", async (game, page) => {
  await choose(game, "Sight", 2);
  // A page that the browser keeps whole would pass without any help.
  await page.evaluate(() => addEventListener("unload", () => {}));
  await page.locator("[rel=prev]").click();
  await page.waitForURL(/14-/);
  await page.goBack();
  await game.waitFor();
  const menu = game.locator("label", { hasText: "Sight" }).locator("select");
  assert.equal(await menu.inputValue(), "2");
  await choose(game, "Sight", 0);
  await hold(game, "ArrowRight", 3);
  await page.keyboard.press("p");
  await game.locator(".description", { hasText: "At frame" }).waitFor();
});

if (!book.IN_FIREFOX)
  book.testFigure(
    "game",
    "runs for as long as a finger is down",
    async (game, page) => {
      assert.equal(await book.scrollsSideways(page), false);
      const [x, y] = await book.centre(game.getByRole("button", { name: "Right" }));
      const device = await page.context().newCDPSession(page);
      await device.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      await passFrames(game, 100);
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      assert.equal(await playerX(game), GLASS - PLAYER_WIDTH);
    },
    book.PHONE,
  );

if (book.pages().includes(CHAPTER))
  test("the game stops at a wrong exercise, keeps the case, and is won with right ones", async () => {
    const copy = new Served("game");
    await copy.start();
    try {
      await copy.visit(CHAPTER, async (page) => {
        const game = page.locator('.running[data-live="game"]');
        await choose(game, "Moving", 1);
        await press(game, "Watch a run");
        assert.match(await ending(game), /your code differ on box.slide/);
        const { box } = JSON.parse((await game.locator(".stop pre").textContent()) ?? "");
        await press(game, "Keep this case");
        await game.locator(".kept", { hasText: "Kept" }).waitFor();
        assert.ok(copy.tutor("keep", "box-slide").includes(`[${box}]`));
      });
      for (const name of ["box-slide", "ray-walk", "route-onward", "polygon-locate"])
        copy.write(name, copy.code(name, "solution"));
      await copy.visit(CHAPTER, async (page) => {
        const game = page.locator('.running[data-live="game"]');
        for (const rule of ["Moving", "Sight", "Hearing", "The gate"]) await choose(game, rule, 1);
        await press(game, "Watch a run");
        assert.match(await ending(game), new RegExp(`in ${recordedFrames()} frames`));
      });
    } finally {
      await copy.stop();
    }
  });
