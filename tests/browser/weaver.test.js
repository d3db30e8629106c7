// The weaver and the kit, on the awkward book of fixture.js.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test, after } = require("node:test");
const book = require("./browser");
const { MARKUP, write, weave } = require("./fixture");

// `make test-browser PAGE=03` asks for one page of the real book.
if (process.env.PAGE) process.exit();

const top = write();
const woven = weave(top, "site");
const chapter = path.join(top, "site", "01-own.html");

after(async () => {
  fs.rmSync(top, { recursive: true });
  await book.closeBrowser();
});

test("the build tells of a missing script and a broken link, and goes on", () => {
  assert.equal(woven.status, 0, woven.stderr);
  assert.match(woven.stderr, /01-own.md: LIVE_FIGURES has no unwritten.js/);
  assert.match(woven.stderr, /README.md: the link to 02-gone.md leads nowhere/);
  assert.match(book.source(path.join(top, "site", "index.html")), /href="01-own.html#twice-1"/);
  assert.match(book.source(chapter), /<h2 id="twice-1">/);
});

test("the glossary is a page, after the chapters", () => {
  assert.match(book.source(chapter), /rel="next" href="glossary.html"/);
  assert.match(book.source(path.join(top, "site", "index.html")), /href="glossary.html">words/);
  assert.match(
    book.source(path.join(top, "site", "glossary.html")),
    /href="01-own.html">the chapter/,
  );
});

test("text stays text", () =>
  book.visit(chapter, book.WIDE, async (page) => {
    await page.locator(".mistake select").selectOption({ index: 1 });
    assert.equal(await page.locator(".planted, b, [href^=javascript]").count(), 0);
    const places = [
      "title",
      "h1",
      "h2",
      ".sections",
      "td code",
      "code.language-c",
      ".invitation",
      ".presets",
      ".stage text",
      ".live td",
      ".description",
      ".mistake option",
    ];
    for (const place of places) {
      const texts = await page.locator(place).evaluateAll((all) => all.map((it) => it.textContent));
      assert.ok(texts.join().includes(MARKUP), `${place} has ${texts}`);
    }
    assert.match(await page.locator("main").innerText(), /<script class="planted">/);
    assert.doesNotMatch(book.source(chapter), /secret/);
  }));

test("tables keep their cells, and shifts are not pieces", () =>
  book.visit(chapter, book.WIDE, async (page) => {
    const cells = await page.locator("main > .table td").allInnerTexts();
    assert.deepEqual(cells, ["a | b", "-", MARKUP, "1."]);
    assert.equal(await page.locator("td.numbers").count(), 2);
    assert.deepEqual(await page.locator("a.piece").allInnerTexts(), ["<<rest>>"]);
  }));

test("an exercise shows its starter, whatever the learner has written", () => {
  assert.match(book.source(chapter), /int own\(int n\) \{ return n; \}/);
  assert.doesNotMatch(book.source(chapter), /learners_edit/);
  assert.match(book.source(chapter), /make check EX=own/);
});

test("no mistake breaks the page", () =>
  book.visit(chapter, book.WIDE, async (page) => {
    const [stopped, crashes] = ["it runs on and on, and was stopped", "it crashes"];
    const expected = {
      right: { next: 3 },
      loops: { error: stopped },
      recurses: { error: crashes },
      divides: { error: "it divides by zero" },
      strays: { error: crashes },
      asserts: { error: crashes },
      exits: { error: crashes },
      hoards: { error: crashes },
      floods: { error: stopped },
      wraps: { next: -2147483647 },
    };
    const ask = (/** @type {string} */ id, /** @type {number} */ n) =>
      page.evaluate(([id, n]) => solveWith(`own/${id}`, { op: "own.next", n }), [id, n]);
    for (const [id, answer] of Object.entries(expected))
      assert.deepEqual(await ask(id, 2), answer, id);
    assert.deepEqual(await ask("loops", 1), { next: 3 });
    assert.deepEqual(await ask("divides", 3), { next: 1 });
    await page.locator(".mistake select").selectOption({ index: 2 });
    assert.ok((await page.locator(".outcome").innerText()).includes(stopped));
  }));

test("with no compiler, highlighter or typeface, the build says so and the page is whole", () => {
  const bare = weave(top, "bare", "--compiler", "", "--prism", top, "--fonts", top);
  assert.equal(bare.status, 0, bare.stderr);
  for (const lack of [/WebAssembly/, /Prism/, /Charis/]) assert.match(bare.stderr, lack);
  return book.visit(path.join(top, "bare", "01-own.html"), book.WIDE, async (page) => {
    assert.equal(await page.locator("img:visible").count(), 2);
    assert.equal(await page.locator(".live, .token").count(), 0);
  });
});

test("a fault in a chapter stops the build and names its line", () => {
  const file = path.join(top, "chapters", "02-open.md");
  fs.writeFileSync(file, "# 2. Open\n\n```c file=open.c\nint open;\n");
  const broken = weave(top, "broken");
  fs.rmSync(file);
  assert.equal(broken.status, 1);
  assert.match(broken.stderr, /02-open.md:3: this fence is never closed/);
});
