// Every way in which the workbench could lose an edit.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test, before, after } = require("node:test");
const book = require("./browser");
const { Served, cardOf } = require("./served");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {ReturnType<typeof cardOf>} Card */

if (process.env.PAGE) process.exit();

const copy = new Served("edits");
const [START, NAME] = ["00-start.html", "tile-first"];
const STARTER = copy.code(NAME);

before(() => copy.start());
after(() => Promise.all([copy.stop(), book.closeBrowser()]));

/** @param {string} title @param {(card: Card, page: Page) => Promise<void>} use */
function testFromStarter(title, use) {
  test(title, () => {
    copy.write(NAME, STARTER);
    fs.rmSync(`${copy.root}/.tiebreak`, { recursive: true, force: true });
    return copy.visit(START, (page) => use(cardOf(page, NAME), page), { outages: true });
  });
}

/** @param {Page} page */
async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(START, copy.address).href);
  return { tab, card: cardOf(tab, NAME) };
}

/** @param {Card} card */
async function bothTexts(card) {
  await card.find(".conflict").waitFor();
  return card.find(".conflict pre").allTextContents();
}

testFromStarter("a reload keeps what was typed, and the file waits for Run", async (card, page) => {
  await card.type("// typed é\n");
  await page.reload();
  assert.equal(await card.code(), "// typed é\n");
  await page.reload();
  assert.deepEqual([await card.code(), copy.code(NAME)], ["// typed é\n", STARTER]);
  await card.press("Run");
  assert.equal(copy.code(NAME), "// typed é\n");
  copy.write(NAME, "// later\n");
  await page.reload();
  assert.equal(await card.code(), "// later\n", "a draft outlived its Run");
});

testFromStarter("a closed tab's text comes back, in another browser too", async (_, page) => {
  const { tab, card } = await anotherTab(page);
  await card.type("// closed\n");
  await tab.close();
  await page.reload();
  assert.equal(await cardOf(page, NAME).code(), "// closed\n");
  await page.waitForFunction(() => localStorage.length === 0);
  await copy.visit(START, async (other) =>
    assert.equal(await cardOf(other, NAME).code(), "// closed\n"),
  );
});

testFromStarter("a stopped server loses nothing, and the page says so", async (card, page) => {
  await card.idle();
  await copy.stop();
  await card.type("// while it was down\n");
  await card.press("Run");
  assert.match(await card.find(".said").innerText(), /server has stopped/);
  await page.locator(".banner", { hasText: /kept in this browser/ }).waitFor();
  await copy.start({ PORT: copy.address.port });
  await page.locator(".banner", { hasText: /address that make serve printed/ }).waitFor();
  await page.close();
  assert.equal(await (await anotherTab(page)).card.code(), "// while it was down\n");
});

testFromStarter("an edit in another editor appears, and is graded", async (card) => {
  await card.idle();
  copy.write(NAME, copy.code(NAME, "solution"));
  await card.find('.verdict[data-status="passed"]').waitFor();
  assert.equal(await card.code(), copy.code(NAME, "solution"));
});

testFromStarter("Run leaves alone what has changed elsewhere in the chapter", async (card) => {
  await card.type("// here\n");
  const { file } = copy.find("exercise", NAME);
  const changed = fs.readFileSync(file, "utf8").replace("\n\n", "\n\nA note of mine.\n\n");
  fs.writeFileSync(file, changed);
  await card.press("Run");
  assert.equal(
    fs.readFileSync(file, "utf8"),
    changed.replace(`${NAME}\n${STARTER}`, `${NAME}\n// here\n`),
  );
});

for (const [button, winner, loser] of [
  ["Use this page's text", "// page\n", "// file\n"],
  ["Use the file's text", "// file\n", "// page\n"],
])
  testFromStarter(`a change to the same block shows both texts: ${button}`, async (card, page) => {
    await card.type("// page\n");
    copy.write(NAME, "// file\n");
    await card.press("Run");
    assert.deepEqual(await bothTexts(card), ["// page\n", "// file\n"]);
    assert.equal(copy.code(NAME), "// file\n");
    await page.reload();
    assert.deepEqual(await bothTexts(card), ["// page\n", "// file\n"]);
    await card.press(button);
    assert.deepEqual(
      [await card.code(), copy.code(NAME), copy.backups()],
      [winner, winner, [loser]],
    );
    assert.equal(await card.find(".conflict").count(), 0);
  });

testFromStarter("two tabs keep their own texts", async (one, page) => {
  await one.idle();
  const { tab, card: two } = await anotherTab(page);
  await two.type("// two\n");
  await page.bringToFront();
  await one.type("// one\n");
  await tab.close();
  await page.reload();
  assert.deepEqual(await bothTexts(one), ["// one\n", "// two\n"]);
  await one.press("Use the other text");
  assert.deepEqual([await one.code(), copy.backups()], ["// two\n", ["// one\n"]]);

  const { card: three } = await anotherTab(page);
  await three.run("// three\n");
  await page.bringToFront();
  assert.deepEqual(await bothTexts(one), ["// two\n", "// three\n"]);
});

testFromStarter(
  "text that would break the chapter is refused, and stays in the editor",
  async (card) => {
    for (const [code, reason] of /** @type {const} */ ([
      ["int a;\n```\n", /Line 2 .*backticks/],
      ["// \0\n", /null character/],
    ])) {
      await card.type(code);
      await card.press("Run");
      assert.match(await card.find(".said").innerText(), reason);
      assert.deepEqual([await card.code(), copy.code(NAME)], [code, STARTER]);
    }
  },
);
