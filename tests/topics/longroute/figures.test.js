const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

/** @typedef {import("playwright-core").Locator} Locator */

/** @param {Locator} figure */
const said = (figure) => figure.locator(".description").innerText();
/** @param {Locator} figure */
const asked = async (figure) => JSON.parse((await figure.locator(".question pre").first().textContent()) ?? "");

/** What the figure says at each step, from the first. @param {Locator} figure @param {string} step */
async function everyStep(figure, step) {
  const [previous, next] = ["Previous", "Next"].map((way) => figure.getByRole("button", { name: `${way} ${step}` }));
  while (await previous.isEnabled()) await previous.click();
  const sentences = [await said(figure)];
  while (await next.isEnabled()) {
    await next.click();
    sentences.push(await said(figure));
  }
  return sentences;
}

book.testFigure("long-search", "steps to the answer of tiebreak solve, on the reader's own road", async (figure, page) => {
  const before = await asked(figure);
  for (const name of ["Post 5", "The point"]) {
    await figure.locator(`.handle[aria-label^="${name}"]`).focus();
    await page.keyboard.press("ArrowLeft");
  }
  const question = await asked(figure);
  assert.notDeepEqual(question.route, before.route);
  assert.notDeepEqual(question.points, before.points);
  const story = (await everyStep(figure, "step")).join("\n");
  const [{ segment }] = JSON.parse(String(book.run("TIEBREAK", ["solve"], JSON.stringify(question)))).results;
  assert.match(story, /so we skip it/);
  assert.match(story, new RegExp(`Done: segment ${segment} wins[^\n]*$`));
});

book.testFigure("long-follow", "tells the story of each of the chapter's tables", async (figure) => {
  const chapter = book.markdown("07-long-routes.html");
  const tables = [...chapter.matchAll(/<!-- begin long-follow-table (\{.*\}).*\n([^<]*)/g)];
  const told = new Set();
  for (const preset of await figure.locator(".presets button").all()) {
    await preset.click();
    const segments = (await everyStep(figure, "move")).map((it) => it.match(/follower is on segment (\d+)/)?.[1]);
    const { route, points, reach, headings } = await asked(figure);
    const table = tables.find(([, typed]) => typed.includes(JSON.stringify({ route, points }).slice(1, -1)));
    const label = `| Follower, reach ${reach}${headings ? ", with a heading" : ""} |`;
    const row = table?.[2].split("\n").find((line) => line.startsWith(label)) ?? "";
    assert.deepEqual([...row.matchAll(/(\d+), t =/g)].map((cell) => cell[1]), segments, await preset.innerText());
    told.add(table);
  }
  assert.equal(told.size, tables.length);
});
