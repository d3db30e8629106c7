// What the fraction figure makes of the ways that people type numbers.
const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

book.testFigure("fraction-compare", "reads decimals and mixed numbers", async (figure) => {
  const equals = [
    ["0.5", "1/2"],
    ["-.25", "1 / -4"],
    ["1 1/2", "3/2"],
    ["-1 1/2", "-1.5"],
    ["0.1 + 0.2", "0.3"],
  ];
  for (const [a, b] of equals) {
    await figure.getByRole("textbox", { name: "a", exact: true }).fill(a);
    await figure.getByRole("textbox", { name: "b", exact: true }).fill(b);
    assert.match(await figure.locator(".description").innerText(), /Exactly, a = b/, a);
    assert.doesNotMatch(await figure.innerText(), /Type a number/, a);
  }
});

book.testFigure("fraction-compare", "refuses what it would have to guess at", async (figure) => {
  const field = figure.getByRole("textbox", { name: "a", exact: true });
  for (const typed of ["1 2", "1/2 3", "1 1/2 1/2", "1,5", "1.2.3", "0.5/2", "1 -1/2", "."]) {
    await field.fill("1");
    await field.fill(typed);
    assert.match(await figure.innerText(), /Type a number such as/, typed);
  }
  await field.fill("1 1/0");
  assert.match(await figure.innerText(), /denominator cannot be 0/);
});
