const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

book.testFigure("polygon-winding", "adds up the crossings edge by edge", async (figure) => {
  const told = [];
  await figure.getByRole("button", { name: "Step by step" }).click();
  for (let edge = 0; edge < 7; edge++) {
    await figure.getByRole("button", { name: "Next edge" }).click();
    told.push((await figure.locator(".description").innerText()).match(/count is (-?\d)/)?.[1]);
  }
  assert.deepEqual(told, ["0", "1", "1", "0", "1", "1", "1"]);
});
