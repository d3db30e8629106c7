const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

book.testFigure("ray-walk", "steps through the chapter's races", async (figure) => {
  const note = figure.locator(".note");
  const next = figure.getByRole("button", { name: "Next tile" });
  await figure.getByRole("button", { name: "Step by step" }).click();
  assert.match(await note.innerText(), /3\/13.*3\/5.*column is first/);
  await next.click();
  await next.click();
  assert.match(await note.innerText(), /11\/13.*3\/5.*row is first/);
});
