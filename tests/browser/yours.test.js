// "Your code" in every figure that offers it, in a copy of the book that is all solved.
const assert = require("node:assert/strict");
const { test, before, after } = require("node:test");
const book = require("./browser");
const { Served } = require("./served");

const offersIt = (/** @type {string} */ name) =>
  book.source(`live/${name}.js`).includes("exercises:");
const files = book.pages().filter((file) => book.figures(file).some(offersIt));
if (!files.length) process.exit();

const copy = new Served("solved", "solutions");
before(() => copy.start());
after(() => Promise.all([copy.stop(), book.closeBrowser()]));

/**
 * Runs in the page: tries each exercise on each preset, and opens each preset's question
 * as if it had failed. Gives what is amiss.
 */
async function tryAll() {
  const faults = [];
  for (const figure of Figure.all) {
    const { exercises = [], presets, stateOf } = figure.spec;
    /** @param {string} exercise @param {unknown} state @param {string} what */
    const show = async (exercise, state, what) => {
      figure.showYours(exercise, state);
      while (figure.waiting) await new Promise((done) => setTimeout(done, 5));
      const wrong = figure.body.querySelector(".outcome .wrong")?.textContent;
      const [unsound] = figure.body.innerHTML.match(/.{0,30}(\bNaN\b|undefined|\[object )/) ?? [];
      if (wrong ?? unsound) faults.push(`${exercise}, ${what}: ${wrong ?? unsound}`);
      return figure.tried;
    };
    for (const exercise of exercises) {
      let asked = 0;
      for (const preset of Object.keys(presets)) {
        const question = await show(exercise, figure.load(preset), preset);
        const state = question && stateOf?.(structuredClone(question));
        if (state) await show(exercise, state, `${preset}, opened again`);
        if (question) asked++;
      }
      if (!asked) faults.push(`${exercise} is never asked`);
    }
  }
  return faults;
}

test("no figure finds fault with a model solution", () =>
  copy.visit("index.html", async (page) => {
    // The verdicts are not the point here, and would take long.
    await page.route("**/api/check", (route) => route.fulfill({ json: { error: "not asked" } }));
    const faults = [];
    for (const file of files) {
      await page.goto(new URL(file, copy.address).href);
      await page.locator(".editor").first().waitFor();
      faults.push(...(await page.evaluate(tryAll)));
    }
    assert.deepEqual(faults, []);
  }));
