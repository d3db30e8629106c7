const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

after(book.closeBrowser);

book.testFigure("rectangles", "asks a mistake of rect-clip under that exercise's rule", async (figure) => {
  const mistake = { label: "making the four comparisons strict, and nothing more" };
  await figure.getByRole("button", { name: "No width" }).click();
  await figure.locator(".mistake select").selectOption(mistake);
  assert.match(await figure.innerText(), /shading is for/);
  assert.match(await figure.locator(".outcome").innerText(), /area/);
  await figure.getByRole("button", { name: "Shared edge" }).click();
  await figure.locator(".mistake select").selectOption(mistake);
  assert.doesNotMatch(await figure.locator(".outcome").innerText(), /area/);
});
