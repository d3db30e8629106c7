// The kit's controls and handles, in small figures that are added to a page of the book.
const assert = require("node:assert/strict");
const { test, after } = require("node:test");
const book = require("./browser");

/** @typedef {import("playwright-core").Page} Page */

if (process.env.PAGE) process.exit();
after(book.closeBrowser);

const PAGE = "02-rectangles.html";

/** Runs in the page. Its text alternative is its state. */
function addFigure() {
  const frame = document.createElement("figure");
  frame.className = "picture live";
  frame.id = frame.dataset.live = "trial";
  document.querySelector("h1")?.after(frame);
  const start = { p: [2, 2], q: [2, 2], r: [2, 2], small: [7, 2], large: [5, 1], step: 1 };
  liveFigure("trial", {
    invitation: "",
    presets: { start },
    mistakes: [],
    question: () => ({ op: "none" }),
    draw(view, state) {
      const set = (/** @type {number} */ to) => (state.step = to);
      view.controls(control.stepper("Step", state.step, set, { min: 0, max: 20 }));
      const stage = view.stage([0, 0, 12, 6], { height: 240 });
      for (const name of /** @type {const} */ (["p", "q", "r"]))
        stage.handle(name, state[name], (to) => (state[name] = to));
      for (const [name, size] of /** @type {const} */ ([
        ["small", 1],
        ["large", 4],
      ])) {
        const [x, y] = state[name];
        const area = [x, y, x + size, y + size];
        stage.handle(name, state[name], (to) => (state[name] = to), { area });
      }
      view.describe(JSON.stringify(state));
    },
  });
}

/** @param {(page: Page, state: () => Promise<any>) => Promise<void>} use */
function withFigure(use, options = book.WIDE) {
  return book.visit(PAGE, options, async (page) => {
    await page.evaluate(addFigure);
    await use(page, async () => JSON.parse(await page.locator("#trial .description").innerText()));
  });
}

/** @param {Page} page @param {string} name */
const centreOf = (page, name) =>
  book.centre(page.locator(`#trial [aria-label^="${name},"] .reach`));

test("a drag takes the smallest area, though a larger lies on top", () =>
  withFigure(async (page, state) => {
    await book.drag(page, await centreOf(page, "small"), [40, 0]);
    assert.deepEqual(
      [(await state()).small, (await state()).large],
      [
        [8, 2],
        [5, 1],
      ],
    );
  }));

test("clicks pick each of the handles that coincide", async () => {
  for (const [index, name] of ["r", "q", "p", "r"].entries())
    await withFigure(async (page, state) => {
      const at = await centreOf(page, "p");
      for (let click = 0; click <= index; click++) await page.mouse.click(at[0], at[1]);
      assert.match(
        await page.locator("#trial .notice").first().innerText(),
        RegExp(`^${name} is picked`),
      );
      await book.drag(page, at, [0, -40]);
      await page.keyboard.press("ArrowLeft");
      const now = await state();
      for (const it of ["p", "q", "r"])
        assert.deepEqual(now[it], it === name ? [1, 3] : [2, 2], it);
    });
});

test("a stepper goes by one, and stops at its ends", () =>
  withFigure(async (page, state) => {
    const press = (/** @type {string} */ name) =>
      page.locator("#trial").getByRole("button", { name }).press("Enter");
    await press("Next step");
    assert.equal((await state()).step, 2);
    for (let times = 0; times < 3; times++) await press("Previous step");
    assert.equal((await state()).step, 0);
    await page.locator("#trial input").press("End");
    await press("Next step");
    assert.equal((await state()).step, 20);
  }));

test("a swipe over a slider scrolls, and one along it slides", { skip: book.IN_FIREFOX }, () =>
  withFigure(async (page, state) => {
    const slider = page.locator("#trial input");
    const at = await book.centre(slider);
    const top = await page.evaluate(() => scrollY);
    await book.swipe(page, at, [6, -150]);
    assert.notEqual(await page.evaluate(() => scrollY), top);
    assert.deepEqual([(await state()).step, await slider.inputValue()], [1, "1"]);
    await page.reload();
    await page.evaluate(addFigure);
    await book.swipe(page, await book.centre(slider), [150, 0]);
    assert.equal((await state()).step, 20);
  }, book.PHONE),
);

test("the shading covers just the points where a mistake goes wrong", () =>
  book.visit(PAGE, book.WIDE, async (page) => {
    const shaded = await page.evaluate(() => {
      const view = new View(400, "rect-cross/strict");
      const stage = view.stage([0, 0, 8, 2], { margin: [0, 0, 0, 0] });
      const a = [2, -9, 6, 9];
      view.shadeDifference(stage, ([x]) =>
        x === 6 ? null : { op: "rect.meets", a, b: [x, -1, x, 1] },
      );
      const frame = document.body.appendChild(document.createElement("div"));
      patchChildren(frame, [], view.parts());
      const path = /** @type {SVGPathElement} */ (frame.querySelector(".shade.wrong"));
      const isShaded = (/** @type {number} */ x) =>
        path.isPointInFill(new DOMPoint(...stage.toPixels([x, 0.9])));
      return [1, 2, 3, 4, 5, 6, 7].filter(isShaded);
    });
    assert.deepEqual(shaded, [2]);
  }));

book.testFigure(
  "rectangles",
  "is as it was after Back, and starts afresh on a reload",
  async (figure, page) => {
    const shown = () => figure.locator(".description, .outcome").allInnerTexts();
    const first = await shown();
    await figure.locator(".presets button").nth(1).click();
    await figure.locator(".mistake select").selectOption({ index: 1 });
    const changed = await shown();
    assert.notDeepEqual(changed, first);
    // A page that the browser keeps whole would pass without any help.
    await page.evaluate(() => addEventListener("unload", () => {}));
    await page.locator("[rel=next]").click();
    await page.waitForURL(/03-/);
    await page.goBack();
    await figure.waitFor();
    assert.deepEqual(await shown(), changed);
    await page.reload();
    assert.deepEqual(await shown(), first);
  },
);

test("a search of the page finds no hint or solution until it is opened", () =>
  book.visit(PAGE, book.WIDE, async (page) => {
    const fold = page.locator("details.solution").first();
    await fold.evaluate((it) => it.querySelector("p")?.append(" Zanzibar "));
    // A link to a piece of text goes by the same search, and opens folds as it does.
    if (!book.IN_FIREFOX) await page.goto(`${page.url()}#:~:text=Zanzibar`);
    const found = () =>
      page.evaluate(() => /** @type {any} */ (window).find("Zanzibar", false, false, true));
    assert.equal(await found(), false);
    assert.equal(await page.locator(".folds [open]").count(), 0);
    await fold.locator("summary").click();
    assert.equal(await found(), true);
  }));

test("the contents show the present page, on a low screen too", async () => {
  const all = book.pages();
  const chapters = all.filter(book.markdown);
  for (const file of [chapters[0], chapters[chapters.length - 1], all[all.length - 1]])
    await book.visit(file, { viewport: { width: 1280, height: 480 } }, async (page) => {
      const box = await page.locator("header > nav [aria-current]").boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= 480, `${file}: ${box?.y}`);
      assert.equal(await page.evaluate(() => scrollY), 0);
    });
});
