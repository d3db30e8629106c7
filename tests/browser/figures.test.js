// Every live figure that a chapter calls for, through its own presets and controls.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { after } = require("node:test");
const book = require("./browser");

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {(handle: Locator, way: number[]) => Promise<void>} Gesture */

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const REACH = 130; // pixels
const MOST_HANDLES = 12;

after(book.closeBrowser);

/** @param {Locator} figure */
function read(figure) {
  return figure.evaluate((frame) => {
    const words = (/** @type {string} */ selector) =>
      frame.querySelector(selector)?.textContent ?? "";
    return {
      question: words(".question pre"),
      description: words(".description"),
      outcome: words(".outcome"),
      story: words(".story"),
      departs: frame.querySelector(".outcome .wrong") !== null,
      all: `${frame.querySelector(".scene")?.innerHTML} ${words(".description")} ${words(".outcome")}`,
    };
  });
}

/** @type {Gesture} */
async function byMouse(handle, way) {
  const from = await book.centre(handle.locator(".reach"));
  await book.drag(
    handle.page(),
    from,
    way.map((part) => part * REACH),
  );
}

/** @type {Gesture} */
async function byTouch(handle, way) {
  const from = await book.centre(handle.locator(".reach"));
  const top = await handle.evaluate(() => scrollY);
  await book.swipe(
    handle.page(),
    from,
    way.map((part) => (part * REACH) / 2),
  );
  assert.equal(await handle.evaluate(() => scrollY), top, "the drag scrolled the page");
}

/** @type {Gesture} */
async function byKeys(handle, [across, down]) {
  const key = across ? (across > 0 ? "Right" : "Left") : down > 0 ? "Down" : "Up";
  await handle.focus();
  await handle.page().keyboard.press(`Shift+Arrow${key}`);
  assert.ok(await handle.evaluate((it) => it === document.activeElement), "the focus was lost");
}

/** @param {Locator} figure @param {Gesture} gesture */
async function draggingChangesTheAnswer(figure, gesture) {
  await figure.locator(".presets button").first().click();
  const handles = (await figure.locator(".handle").all()).slice(0, MOST_HANDLES);
  const before = await read(figure);
  for (const way of WAYS) {
    for (const handle of handles) {
      await gesture(handle, way);
      const now = await read(figure);
      if (now.question === before.question || now.description === before.description) continue;
      return assertSound(figure);
    }
  }
  assert.equal(handles.length, 0, `no handle answers ${gesture.name}`);
}

/** Works a control from the keyboard. @param {Locator} control @param {boolean} forward */
async function operate(control, forward) {
  const kind = await control.evaluate((/** @type {HTMLInputElement} */ it) => it.type);
  if (kind === "text") await control.fill(forward ? "3" : "nonsense");
  else if (kind === "button" || kind === "checkbox") await control.press("Space");
  else await control.press(forward ? "End" : "Home");
}

/** @param {Locator} figure */
async function controlsChangeTheAnswer(figure) {
  const controls = figure.locator(".scene :is(button, input, select)");
  await figure.locator(".presets button").first().click();
  const count = Math.min(await controls.count(), MOST_HANDLES);
  const descriptions = new Set([(await read(figure)).description]);
  for (let index = 0; index < count; index++) {
    await figure.locator(".presets button").first().click();
    for (const forward of [true, false]) {
      if (index < (await controls.count())) await operate(controls.nth(index), forward);
      descriptions.add((await assertSound(figure)).description);
    }
  }
  if (count) assert.ok(descriptions.size > 1, "no control changes the text alternative");
  else assert.ok(await figure.locator(".handle").count(), "the reader can change nothing");
}

/** The page gives the program's answers to the question that it shows. @param {Locator} figure */
async function assertSound(figure) {
  const now = await read(figure);
  assert.ok(now.description, "there is no text alternative");
  assert.doesNotMatch(now.all, /\bNaN\b|undefined|\[object /);
  const asked = now.question.split("\n");
  const here = await figure.evaluate(
    (_, lines) => lines.map((it) => toJson(solve(JSON.parse(it)))),
    asked,
  );
  assert.deepEqual(here, book.solveLines(asked), now.question);
  return now;
}

/** @param {Locator} figure */
async function presetsAndMistakes(figure) {
  const presets = await figure.locator(".presets button").all();
  const choice = figure.locator(".mistake select");
  const mistakes = await choice.locator("option").allTextContents();
  assert.ok(presets.length > 1 && mistakes.length > 1, "it needs presets and a known mistake");
  const unexposed = new Set(mistakes.slice(1));
  for (const preset of presets) {
    await preset.click();
    assert.equal(await preset.getAttribute("aria-pressed"), "true");
    await assertSound(figure);
    for (let index = mistakes.length - 1; index > 0; index--) {
      await choice.selectOption({ index });
      const now = await read(figure);
      assert.ok(now.story && now.outcome, `nothing is said of "${mistakes[index]}"`);
      assert.doesNotMatch(now.all, /\bNaN\b|undefined|\[object /);
      if (now.departs) unexposed.delete(mistakes[index]);
    }
    assert.equal(await book.scrollsSideways(figure.page()), false);
    await choice.selectOption({ index: 0 });
  }
  assert.deepEqual([...unexposed], [], "no preset shows these mistakes going wrong");
}

/** @param {Locator} figure */
async function copies(figure) {
  await figure.locator(".copy").click();
  await figure.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await figure.locator(".question .notice").innerText(), /Paste it into a terminal/);
  const command = await figure.evaluate(() => navigator.clipboard.readText());
  const printed = execFileSync("sh", { input: command, encoding: "utf8", maxBuffer: 1 << 30 });
  const asked = (await read(figure)).question.split("\n");
  assert.deepEqual(printed.trimEnd().split("\n"), book.solveLines(asked));
}

// A script with a loop of its own, such as a game, brings its own tests.
const usesTheFrame = (/** @type {string} */ name) =>
  book.source(`live/${name}.js`).includes("liveFigure(");

for (const name of book.pages().flatMap(book.figures).filter(usesTheFrame)) {
  book.testFigure(
    name,
    "answers the mouse and the keyboard, and copies a command",
    async (figure) => {
      await draggingChangesTheAnswer(figure, byMouse);
      await draggingChangesTheAnswer(figure, byKeys);
      await assertSound(figure);
      if (book.IN_FIREFOX) return; // the rest is slow there, or needs Chromium's driver
      await controlsChangeTheAnswer(figure);
      await copies(figure);
    },
    { ...book.WIDE, permissions: book.IN_FIREFOX ? [] : ["clipboard-read", "clipboard-write"] },
  );

  if (book.IN_FIREFOX) continue;
  book.testFigure(
    name,
    "answers a finger, and its presets expose its mistakes",
    async (figure) => {
      await draggingChangesTheAnswer(figure, byTouch);
      await presetsAndMistakes(figure);
    },
    book.PHONE,
  );
}
