// The sweep's stepper, on the chapter's rectangles and on the reader's own.
const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

/** @param {import("playwright-core").Locator} figure */
const told = (figure) => figure.locator(".description").innerText();

book.testFigure("pairs-touching", "steps through the chapter's table", async (figure) => {
  const next = figure.getByRole("button", { name: "Next step" });
  for (const step of [/0 tests 1.*a hit/, /0 tests 2.*a miss/, /3 starts at 7, so 0 stops/]) {
    assert.match(await told(figure), step);
    await next.click();
  }
  await figure.getByRole("slider").press("End");
  assert.match(await told(figure), /0 and 1; 2 and 3\. Misses: 4, where the double loop makes 13/);
});

book.testFigure("pairs-touching", "sweeps the reader's own rectangles", async (figure) => {
  await figure.getByLabel(/^Corner of 0/).press("ArrowDown");
  assert.match(await told(figure), /0 tests 1.*a hit/);
  await figure.getByLabel(/^Corner of 0/).press("ArrowDown");
  assert.match(await told(figure), /0 tests 1.*a miss/);
  await figure.getByRole("slider").press("End");
  for (let left = 6; left > 1; left--)
    await figure.getByRole("button", { name: "Remove the last" }).click();
  assert.match(await told(figure), /Pairs that touch: none/);
  await figure.getByRole("button", { name: "Add a rectangle" }).click();
  assert.match(await told(figure), /Pairs that touch: 0 and 1\./);
});
