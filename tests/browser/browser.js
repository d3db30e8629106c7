// What the browser tests share. `make test-browser` sets the environment.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium, firefox } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

const SITE = path.resolve("html");
const PATIENCE_MS = 600_000;
/** @type {Options} */
const WIDE = { viewport: { width: 1360, height: 900 } };
const IN_FIREFOX = process.env.ENGINE === "firefox";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: !IN_FIREFOX };

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; run this through make`);
  return value;
}

/** @param {string} variable @param {string[]} names */
function findProgram(variable, ...names) {
  const folders = setting("PATH").split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] || places.find((place) => fs.existsSync(place));
  if (!found) throw new Error(`${names[0]} is not on PATH; install it, or set ${variable}`);
  return found;
}

function launch() {
  if (IN_FIREFOX) {
    // This channel drives an unpatched Firefox, by WebDriver BiDi.
    const executablePath = findProgram("FIREFOX", "firefox", "firefox-esr");
    return firefox.launch({ executablePath, channel: "moz-firefox" });
  }
  const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

async function closeBrowser() {
  await (await launched)?.close();
}

/**
 * Opens a page from its file or its server, and fails if it logs an error or asks for
 * anything that is not in its site. With `outages`, a request may fail or be refused.
 * @template T
 * @param {string | URL} file @param {Options & {outages?: boolean}} options
 * @param {(page: Page) => Promise<T>} use
 */
async function visit(file, { outages, ...options }, use) {
  const address = file instanceof URL ? file : pathToFileURL(path.resolve(SITE, file));
  const folder = new URL(".", address).href;
  const isOwn = (/** @type {string} */ url) => url.startsWith(folder) || /^(blob|data):/.test(url);
  const context = await (await (launched ??= launch())).newContext(options);
  /** @type {string[]} */
  const faults = [];
  // A page that is stuck in a loop would otherwise hold the tests for ever.
  const watchdog = setTimeout(() => context.close({ reason: "it took too long" }), PATIENCE_MS);
  try {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    if (!outages) {
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      // Leaving a page of the workbench cuts its polling short.
      page.on(
        "requestfailed",
        (it) => it.method() === "POST" || faults.push(`cannot load ${it.url()}`),
      );
    }
    page.on("request", (it) => isOwn(it.url()) || faults.push(`asks for ${it.url()}`));
    await page.goto(address.href);
    const result = faults.length ? undefined : await use(page);
    if (faults.length) throw new Error(`${file}: ${faults.join("\n")}`);
    return /** @type {T} */ (result);
  } finally {
    clearTimeout(watchdog);
    await context.close();
  }
}

/** @param {string} file */
function source(file) {
  return fs.readFileSync(path.resolve(SITE, file), "utf8");
}

/** The pages in the contents, or those of them that start with PAGE. */
function pages() {
  const contents = source("index.html").matchAll(/<li><a href="([^"#]+)"><span class="number">/g);
  const all = new Set(["index.html", ...[...contents].map((match) => match[1])]);
  const chosen = [...all].filter((file) => file.startsWith(process.env.PAGE ?? ""));
  if (!chosen.length) throw new Error(`no page starts with ${process.env.PAGE}`);
  return chosen;
}

/** A chapter's Markdown, or "" for another page. @param {string} file */
function markdown(file) {
  const chapter = path.join(setting("TOP"), "chapters", file.replace(/html$/, "md"));
  return /^\d/.test(file) ? fs.readFileSync(chapter, "utf8") : "";
}

/** The live figures that a page's chapter calls for. @param {string} file */
function figures(file) {
  return [...markdown(file).matchAll(/^<!-- live (\S+) -->/gm)].map((match) => match[1]);
}

/**
 * A test of one live figure, on whichever page has it. PAGE may leave it out.
 * @param {string} name @param {string} title
 * @param {(figure: import("playwright-core").Locator, page: Page) => Promise<unknown>} use
 * @param {Options} options
 */
function testFigure(name, title, use, options = WIDE) {
  const file = pages().find((it) => figures(it).includes(name));
  if (!file && process.env.PAGE) return;
  test(`${name} ${title}`, () => {
    if (!file) throw new Error(`no chapter has the live figure ${name}`);
    return visit(file, options, async (page) => {
      const figure = page.locator(`.running[data-live="${name}"]`);
      if ((await figure.count()) !== 1) throw new Error("the figure is not running");
      await use(figure, page);
    });
  });
}

/** The lines that a program prints. @param {string} program @param {string[]} words */
function run(program, words, input = "") {
  const result = spawnSync(setting(program), words, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  if (!result.stdout)
    throw new Error(`${program} ${words.join(" ")}: ${result.error ?? result.stderr}`);
  return result.stdout.trimEnd().split("\n");
}

/** @param {string[]} questions */
function solveLines(questions) {
  return run("TIEBREAK", ["solve"], `${questions.join("\n")}\n`);
}

/** Scrolls to something, and gives its middle. @param {import("playwright-core").Locator} thing */
function centre(thing) {
  return thing.evaluate((it) => {
    it.scrollIntoView({ block: "center" });
    const { x, y, width, height } = it.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  });
}

/** With the mouse. @param {Page} page @param {number[]} from @param {number[]} by */
async function drag({ mouse }, [x, y], [across, down]) {
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + across, y + down, { steps: 3 });
  await mouse.up();
}

/** With a finger, in Chromium only. @param {Page} page @param {number[]} from @param {number[]} by */
async function swipe(page, [x, y], [across, down]) {
  const device = await page.context().newCDPSession(page);
  for (const part of [0, 0.25, 0.5, 1]) {
    const touchPoints = [{ x: x + across * part, y: y + down * part }];
    const type = part ? "touchMove" : "touchStart";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** False, or else the last thing that sticks out. @param {Page} page */
function scrollsSideways(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return false;
    const unclipped = [...document.querySelectorAll("body :not(.table *, pre *, svg *)")];
    const out = unclipped.filter((it) => it.getBoundingClientRect().right > clientWidth);
    return out.pop()?.outerHTML.slice(0, 200) ?? true;
  });
}

module.exports = {
  SITE,
  WIDE,
  PHONE,
  IN_FIREFOX,
  setting,
  visit,
  closeBrowser,
  source,
  pages,
  markdown,
  figures,
  testFigure,
  run,
  solveLines,
  centre,
  drag,
  swipe,
  scrollsSideways,
};
