// A learner at the workbench, in a fresh copy of the book.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test, before, after } = require("node:test");
const book = require("./browser");
const { MARKUP } = require("./fixture");
const { Served, cardOf } = require("./served");

if (process.env.PAGE) process.exit();

const copy = new Served("learner");
const START = "00-start.html";

before(() => copy.start());
after(() => Promise.all([copy.stop(), book.closeBrowser()]));

/** @param {string[]} lines */
const tileOf = (...lines) =>
  `int32_t tile_of(int32_t pixel, int32_t size) {\n${lines.join("\n")}\n}\n`;

/** The code of the lines that have a mark. @param {ReturnType<typeof cardOf>} card @param {string} mark */
async function marked(card, mark) {
  const lines = card.find(`.CodeMirror-code > div:is(${mark}, :has(${mark})) .CodeMirror-line`);
  return (await lines.allTextContents()).map((it) => it.replaceAll("\u00a0", " "));
}

test("chapter 0 has every kind of exercise, and each goes wrong and then right", () =>
  copy.visit("", async (page) => {
    await page.locator("header > nav .coming").click();
    await page.locator(".editor").first().waitFor();
    const names = await page.$$eval(".exercise", (all) =>
      all.map((it) => it.dataset.exercise ?? ""),
    );
    const kinds = new Set(await page.locator(".exercise .kind").allInnerTexts());
    assert.deepEqual([...kinds].sort(), ["break", "predict", "repair", "write"]);
    for (const name of names) {
      await page.locator("header > nav .coming", { hasText: name }).waitFor();
      const card = cardOf(page, name);
      const [starter, solution] = [copy.code(name, "starter"), copy.code(name, "solution")];
      assert.equal(await card.code(), starter);
      assert.equal(await card.run(`${starter}// tried\n`), "failing", name);
      const { summary } = JSON.parse(copy.tutor("check", name, { FORMAT: "json" }));
      assert.ok((await card.find(".headline").innerText()).includes(summary));
      assert.equal(await card.run(solution), "passed", name);
      assert.equal(copy.code(name), solution);
      assert.match(copy.tutor("check", name), /PASS/);
    }
    await page
      .locator("header > nav .tally.done", { hasText: `${names.length}/${names.length}` })
      .waitFor();
    await page.locator(".verdict a").last().click();
    await page.waitForURL(/01-fractions.html#exercise:/);
  }));

test("a failure shows its call, its picture and its mistake, and its case can be kept", () =>
  copy.visit(START, async (page) => {
    const card = cardOf(page, "tile-crash");
    await card.run(tileOf("    return pixel / size;"));
    const verdict = JSON.parse(copy.tutor("check", "tile-crash", { FORMAT: "json" }));
    const facts = await card.find(".facts dd").allInnerTexts();
    assert.deepEqual(facts, [verdict.call, verdict.returned, verdict.should_return]);
    assert.ok(
      await card
        .find(".drawing")
        .evaluate((/** @type {any} */ it) => it.decode().then(() => it.naturalWidth)),
    );
    assert.match(await card.find(".known h4").innerText(), /towards zero/);
    assert.ok(await card.find(".known p").count());
    await card.press("Keep this case");
    assert.match(await card.find(".said").innerText(), /^Kept/);
    assert.ok(copy.tutor("keep", "tile-crash").includes(`"pixel":${verdict.case.question.pixel}`));
  }));

test("a compiler's error and a crash mark their lines, and what is printed stays text", () =>
  copy.visit(START, async (page) => {
    const card = cardOf(page, "tile-first");
    await card.run(tileOf("    int tile = 0;", "    return missing;"));
    assert.deepEqual(await marked(card, ".wrong-line"), ["    return missing;"]);
    assert.match(await card.find(".line-note").innerText(), /missing/);

    const crash = "    return pixel / (size - size);";
    await card.run(tileOf(`    puts(${JSON.stringify(MARKUP)});`, crash));
    assert.deepEqual(await marked(card, ".wrong-line"), [crash]);
    assert.equal(await card.find(".verdict > pre").innerText(), MARKUP);
    await card.run(`#error ${MARKUP}\n`);
    assert.ok((await card.find(".line-note").innerText()).includes('class="planted"'));
    assert.equal(await page.locator(".planted").count(), 0);
  }));

test(
  "Why marks a suspect, and steps through the trace",
  { skip: !fs.existsSync("src/why/why") },
  () =>
    copy.visit(START, async (page) => {
      const card = cardOf(page, "tile-first");
      const lines = [
        "    int32_t width = size;",
        "    int32_t tile = pixel % width;",
        "    return tile;",
      ];
      await card.type(tileOf(...lines));
      await card.press("Why");
      assert.deepEqual(await marked(card, ".note-line"), [lines[1]]);
      await card.find(".why input").press("End");
      assert.deepEqual(await marked(card, ".step-line"), [lines[2]]);
      await card.press("Previous step");
      assert.deepEqual(await marked(card, ".step-line"), [lines[1]]);
      assert.match(await card.find(".trace [aria-current] .mark").first().innerText(), /tile = \d/);
      await card.press("Show the edit");
      assert.match(await card.find(".why pre").innerText(), /pixel \/ width/);
    }),
);

test("hints come one by one, as in the terminal, and Reset keeps a backup", () =>
  copy.visit(START, async (page) => {
    const card = cardOf(page, "tile-guess");
    await card.type("// a first thought\n");
    assert.equal(await card.find(".folds details:visible").count(), 0);
    await card.press("Hint");
    assert.match(
      (await card.find(".folds summary:visible").allInnerTexts()).join(),
      /^Hint 1 of \d$/,
    );
    assert.match(copy.tutor("hint", "tile-guess"), /Hint 2 of/);
    await card.press("Solution");
    assert.equal(
      await card.find(".solution pre").first().innerText(),
      copy.code("tile-guess", "solution"),
    );
    await card.type("// a second thought\n");
    await card.press("Reset");
    for (const code of [await card.code(), copy.code("tile-guess")])
      assert.equal(code, copy.code("tile-guess", "starter"));
    for (const which of ["first", "second"])
      assert.ok(copy.backups().includes(`// a ${which} thought\n`));
  }));

test("it works by keyboard alone, in the dark, on a narrow screen", () =>
  copy.visit(
    START,
    async (page) => {
      const card = cardOf(page, "tile-crash");
      const { keyboard } = page;
      const focused = () =>
        page.evaluate(() => document.activeElement?.textContent || document.activeElement?.tagName);
      await card.idle();
      await card.find(".run").focus();
      for (const key of ["Shift+Tab", "Tab"]) await keyboard.press(key);
      assert.equal(await focused(), "Run", "the editor traps Tab");
      for (const key of ["Shift+Tab", "Control+a"]) await keyboard.press(key);
      await keyboard.type("int32_t tile_of(int32_t a, int32_t b) {");
      for (const key of ["Enter", "Tab"]) await keyboard.press(key);
      await keyboard.type("return a - b; }");
      await keyboard.press("Control+Enter");
      await card.idle();
      assert.match(copy.code("tile-crash"), /\{\n {8}return a - b; \}\n$/);
      assert.match((await card.find(".spoken").textContent()) ?? "", /^failing/);
      for (const key of ["Escape", "Tab"]) await keyboard.press(key);
      assert.equal(await focused(), "Run");

      await page.getByRole("button", { name: "Switch to dark" }).press("Enter");
      const paper = await card
        .find(".CodeMirror")
        .evaluate((it) => getComputedStyle(it).backgroundColor);
      assert.ok(parseInt(paper.slice("rgb(".length)) < 60, paper);
      assert.ok(await card.find(".cm-keyword").count(), "C is not coloured");
      assert.equal(await book.scrollsSideways(page), false);
    },
    { viewport: book.PHONE.viewport },
  ));

test("a figure runs the learner's code, opens its failure, and outlives its faults", () =>
  copy.visit("02-rectangles.html", async (page) => {
    const card = cardOf(page, "rect-cross");
    const figure = page.locator('[data-live="rectangles"]');
    const says = (/** @type {RegExp} */ hasText) =>
      figure.locator(".outcome", { hasText }).waitFor();
    const starter = copy.code("rect-cross", "starter");
    const signature = copy.code("rect-cross", "solution").match(/^bool .*\{$/m)?.[0];
    const withBody = (/** @type {string} */ body) => card.run(`${signature}\n${body}\n}\n`);

    await card.run(`${starter}// tried\n`);
    const { a } = JSON.parse(copy.tutor("check", "rect-cross", { FORMAT: "json" })).case.question;
    await card.press("Open this case in the figure");
    await says(/wrong|truth/);
    assert.ok((await figure.locator(".question pre").textContent())?.includes(JSON.stringify(a)));
    await figure.getByRole("button", { name: "Cross", exact: true }).click();
    await says(/shaded/);
    await figure.getByRole("button", { name: "Keep this case" }).click();
    await figure.getByText(/^Kept/).waitFor();
    assert.match(copy.tutor("keep", "rect-cross"), /"a":\[/);

    await withBody("for (volatile int i = 0;;) i = 0;");
    await says(/runs on and on/);
    await withBody("abort();");
    await says(/crashes/);
    // `long` has 64 bits for the grader, so it must have here.
    const meets = "a.x1 <= b.x2 && b.x1 <= a.x2 && a.y1 <= b.y2 && b.y1 <= a.y2";
    assert.equal(
      await withBody(`long far = labs(1L << 40);\nreturn far > INT_MAX && ${meets};`),
      "passed",
    );
    await says(/right/);
    assert.doesNotMatch(await figure.locator(".outcome").innerText(), /shaded/);

    // Code that no fuel can stop: the worker is ended, and the page goes on meanwhile.
    const unfuelled = '__attribute__((no_sanitize("coverage")))';
    copy.write("rect-cross", `${unfuelled} ${signature} for (;;) {} }\n`);
    await page.evaluate(() => (LearnerModule.PATIENCE_MS = 1500));
    await says(/still running/);
    await figure.locator(".presets button").first().click();
    await says(/runs on and on/);
  }));
