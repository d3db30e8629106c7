// Every page of the book, as a reader meets it.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test, after } = require("node:test");
const book = require("./browser");

/** @typedef {import("playwright-core").Page} Page */

after(book.closeBrowser);

/** @param {Page} page @param {string} file */
async function linksLeadSomewhere(page, file) {
  const addresses = await page.$$eval("a", (all) => all.map((it) => it.getAttribute("href") ?? ""));
  for (const address of new Set(addresses.filter((it) => !/^https?:/.test(it)))) {
    const [target, anchor] = decodeURIComponent(address).split("#");
    assert.ok(address && fs.existsSync(path.join(book.SITE, target || file)), `no ${address}`);
    if (anchor) assert.ok(book.source(target || file).includes(` id="${anchor}"`), `no ${address}`);
  }
  const ids = await page.$$eval("[id]", (all) => all.map((it) => it.id));
  assert.deepEqual(ids, [...new Set(ids)]);
}

/** @param {Page} page */
async function noMarkdownIsLeft(page) {
  const prose = await page.$eval("main", (main) => {
    const copy = /** @type {Element} */ (main.cloneNode(true));
    for (const code of copy.querySelectorAll("code")) code.remove();
    return copy.textContent;
  });
  assert.doesNotMatch(prose ?? "", /\|\s*:?[-–—]+:?\s*\||<!--|```/);
  const unseen = await page.$$eval("img", (all) =>
    all.filter((it) => !it.alt || !it.naturalWidth).map((it) => it.src),
  );
  assert.deepEqual(unseen, [], "a picture is broken or has no alternative text");
}

/** @param {Page} page @param {string} chapter */
async function piecesLinkBothWays(page, chapter) {
  const pieces = await page.$$eval("a.piece", (all) =>
    all.map((it) => ({ to: it.getAttribute("href") ?? "", from: it.closest("figure")?.id })),
  );
  assert.equal(pieces.length, chapter.match(/^\s*<<[\w-]+>>\s*$/gm)?.length ?? 0);
  for (const { to, from } of pieces) {
    const [target, anchor] = to.split("#");
    const caption = book.source(target).split(` id="${anchor}"`)[1].split("</figcaption>")[0];
    assert.ok(caption.includes(`#${from}"`), `${to} does not lead back to ${from}`);
  }
  const names = await page.locator("figure.code[id] .name").count();
  assert.equal(names, chapter.match(/^\s*```c (file|name)=/gm)?.length ?? 0);
  assert.ok(await page.locator("code.language-c .token.keyword").count(), "C is not coloured");
}

/** @param {Page} page @param {string} file */
async function exercisesAreCards(page, file) {
  const fences = book
    .markdown(file)
    .split(/\r?\n/)
    .map((line) => line.match(/^```c exercise=(\S+)/));
  assert.equal(await page.locator(".exercise").count(), fences.filter(Boolean).length);
  for (const [index, fence] of fences.entries()) {
    if (!fence) continue;
    const card = page.locator(`[data-exercise="${fence[1]}"]`);
    const shown = await card.innerText();
    assert.ok(shown.includes(`chapters/${file.replace(/html$/, "md")}:${index + 2}`), shown);
    assert.ok(shown.includes(`make check EX=${fence[1]}`));
    await card.locator(".hint summary").first().click();
    assert.equal(await card.locator("details[open]").count(), 1);
    assert.equal(await card.locator(".solution pre").first().isVisible(), false);
  }
}

/** @param {Page} page @param {string} file */
async function picturesStandIn(page, file) {
  assert.equal(await page.locator(".live img:visible").count(), book.figures(file).length);
  assert.equal(await page.locator(".live-body:visible").count(), 0);
}

/** Twice the usual size, by the browser's own setting. @param {Page} page */
async function withLargeText(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  assert.equal(await book.scrollsSideways(page), false, "it scrolls sideways with large text");
  const [title, contents] = await page.$$eval("header > .book, header > details > summary", (all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );
  assert.ok(
    title.right <= contents.left || title.bottom <= contents.top,
    "the header's words collide",
  );
}

for (const file of book.pages()) {
  test(`${file} is whole, and fits a wide screen, a phone and paper`, () =>
    book.visit(file, book.WIDE, async (page) => {
      await linksLeadSomewhere(page, file);
      await noMarkdownIsLeft(page);
      if (book.markdown(file)) await piecesLinkBothWays(page, book.markdown(file));
      await exercisesAreCards(page, file);
      assert.equal(await book.scrollsSideways(page), false);

      await page.setViewportSize(book.PHONE.viewport);
      await page.reload();
      await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
      assert.equal(await book.scrollsSideways(page), false, "it scrolls sideways at 360 px");

      await withLargeText(page);

      await page.emulateMedia({ media: "print" });
      await picturesStandIn(page, file);
      assert.equal(await page.locator("nav:visible").count(), 0);
    }));

  if (book.figures(file).length)
    test(`${file} shows its pictures with scripts off`, () =>
      book.visit(file, { ...book.PHONE, javaScriptEnabled: false }, async (page) => {
        await picturesStandIn(page, file);
        await page.locator("header > details > summary").click();
        assert.equal(await page.locator("[aria-current]:visible").count(), 1);
      }));
}

test("next and previous walk through the contents", { skip: !!process.env.PAGE }, () => {
  const order = book.pages();
  const chapters = fs
    .readdirSync(path.join(book.setting("TOP"), "chapters"))
    .filter((it) => /^\d[a-z\d-]*\.md$/.test(it));
  assert.deepEqual(
    order.slice(1, chapters.length + 1),
    chapters.sort().map((it) => it.replace(/md$/, "html")),
  );
  for (const [index, file] of order.entries()) {
    assert.equal(book.source(file).match(/rel="prev" href="(.*?)"/)?.[1], order[index - 1]);
    assert.equal(book.source(file).match(/rel="next" href="(.*?)"/)?.[1], order[index + 1]);
  }
});

test("the index leads to the code of every public function", () => {
  const folder = path.join(book.setting("TANGLED"), "tiebreak");
  const headers = fs
    .readdirSync(folder)
    .map((name) => fs.readFileSync(path.join(folder, name), "utf8"));
  const declared = headers.join("").matchAll(/^(?!typedef)(?:\w[^(\n]*)?\b(tb_\w+)\((?!\*)/gm);
  const entries = [
    ...book.source("functions.html").matchAll(/<dt><a href="(.*?)#(.*?)"><code>(\w+)/g),
  ];
  assert.deepEqual(entries.map((it) => it[3]).sort(), [...declared].map((it) => it[1]).sort());
  for (const [, file, anchor, name] of entries) {
    const listing = book.source(file).split(` id="${anchor}"`)[1].split("</figure>")[0];
    assert.match(listing, new RegExp(`\\b${name}\\([^;]*\\{`));
  }
});

test("the page follows the system's theme until the reader chooses", () =>
  book.visit("index.html", { ...book.WIDE, colorScheme: "dark" }, async (page) => {
    const red = () =>
      page.evaluate(() =>
        parseInt(getComputedStyle(document.body).backgroundColor.slice("rgb(".length)),
      );
    assert.ok((await red()) < 60);
    await page.getByRole("button", { name: "Switch to light" }).click();
    await page.locator("[rel=next]").click();
    await page.waitForLoadState();
    assert.ok((await red()) > 200);
  }));
