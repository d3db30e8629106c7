const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

book.testFigure("hex-rounding", "rounds up the coordinate that lost most", async (figure) => {
  const rows = () => figure.locator("tbody tr").allInnerTexts();
  assert.match((await rows())[3], /The cell\s+0 ↑\s+0\s+0 ↑/);
  await figure.getByRole("button", { name: "Previous step" }).click();
  assert.match((await rows()).at(-1) ?? "", /Left over\s+3\/4\s+3\/5\s+13\/20/);
});

book.testFigure("hex-rounding", "steps along a line", async (figure) => {
  await figure.getByRole("button", { name: "Line", exact: true }).click();
  await figure.getByRole("button", { name: "Next point" }).click();
  assert.match(await figure.locator("tbody tr").first().innerText(), /-4\/3\s+-2\/3\s+2/);
});
