const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

/** @param {import("playwright-core").Locator} figure @param {string} name */
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();

book.testFigure("closest-point", "nests the candidates that share a spot", async (figure) => {
  await press(figure, "At a bend");
  const rings = await figure
    .locator("circle.candidate")
    .evaluateAll((all) => all.map((ring) => ["cx", "cy", "r"].map((it) => Number(ring.getAttribute(it)))));
  assert.equal(rings.length, 5);
  assert.deepEqual(rings[3].slice(0, 2), rings[4].slice(0, 2));
  assert.ok(rings[3][2] >= 12, "the inner ring clears the node's handle");
  assert.ok(rings[4][2] >= rings[3][2] + 4);
});

book.testFigure("closest-point", "explains its red ring", async (figure) => {
  assert.doesNotMatch(await figure.innerText(), /red ring/);
  await press(figure, "By a hair");
  assert.equal(await figure.locator("circle.wrong").count(), 1);
  assert.match(await figure.innerText(), /A red ring is a spot/);
});

book.testFigure("closest-point", "fits a laptop's screen", async (figure) => {
  const height = await figure.evaluate((frame) => frame.getBoundingClientRect().height);
  assert.ok(height <= 740, `it is ${height} px tall`);
});

book.testFigure("closest-point", "shows all of dist2, even on a phone", async (figure, page) => {
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await press(figure, "By a hair");
    const table = figure.locator(".table");
    assert.match(await table.innerText(), /100000000\u200b00000001/);
    assert.ok(await table.evaluate((it) => it.scrollWidth <= it.clientWidth), `at ${width} px`);
  }
});

book.testFigure("closest-point", "puts a heading on the way back", async (figure) => {
  await press(figure, "The way back");
  assert.match(await figure.locator(".description").innerText(), /on segment 1/);
  await figure.getByLabel("Heading", { exact: true }).click();
  assert.match(await figure.locator(".description").innerText(), /on segment 0/);
});
