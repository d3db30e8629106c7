// The figures of chapters 5 and 9.
const assert = require("node:assert/strict");
const { after } = require("node:test");
const book = require("../../browser/browser");

/** @typedef {import("playwright-core").Locator} Locator */

after(book.closeBrowser);

/** @param {Locator} figure */
const asked = async (figure) =>
  JSON.parse(
    String(await figure.locator(".question pre").textContent()).match(/\{.*\}/)?.[0] ?? "",
  );
/** @param {Locator} figure */
const told = async (figure) => String(await figure.locator(".description").textContent());
/** @param {Locator} figure @param {string} name */
const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();

book.testFigure("bus-rounds", "shrinks its scale again after a large value", async (figure) => {
  const heights = () =>
    figure.locator(".knob").evaluateAll((all) => all.map((it) => Number(it.getAttribute("cy"))));
  const spread = async () => Math.abs((await heights())[1] - (await heights())[2]);
  const last = figure.getByRole("textbox", { name: "Value of node 4" });
  for (const undo of [() => last.fill("1"), () => press(figure, "Remove one")]) {
    await last.fill("1000000");
    assert.ok((await spread()) < 1);
    await undo();
    assert.ok((await spread()) > 30);
  }
});

book.testFigure("bus-rounds", "says which test made a node drop", async (figure) => {
  await press(figure, "At the mean");
  assert.match(await told(figure), /Node 0 drops on value.*Node 1 drops on priority/);
  assert.equal(await figure.locator("td", { hasText: "on priority" }).count(), 1);
  await press(figure, "Value beats priority");
  assert.doesNotMatch(await told(figure), /on priority/);
});

for (const name of ["bus-rounds", "bus-timeline"]) {
  book.testFigure(name, "gives each new node a priority of its own", async (figure) => {
    await press(figure, "Add a node");
    await press(figure, "Add a node");
    const priorities = (await asked(figure)).nodes.map((/** @type {number[]} */ it) => it[1]);
    assert.ok(priorities.length >= 5);
    assert.equal(new Set(priorities).size, priorities.length);
  });
}

book.testFigure("bus-timeline", "steps to the next tick and the previous", async (figure) => {
  await press(figure, "Next tick");
  assert.match(await told(figure), /^On tick 8 /);
  await press(figure, "Previous tick");
  await press(figure, "Previous tick");
  assert.match(await told(figure), /^On tick 6 /);
});
