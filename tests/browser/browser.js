// What the browser tests share. `make test-browser` sets the environment.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

const SITE = path.resolve("html");
const PATIENCE_MS = 300_000;
const WIDE = { viewport: { width: 1360, height: 900 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set; run this through make`);
  return value;
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = setting("PATH").split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM || places.find((place) => fs.existsSync(place));
  if (!found) throw new Error("Chromium is not on PATH; install it, or set CHROMIUM");
  return found;
}

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

async function closeBrowser() {
  await (await launched)?.close();
}

/**
 * Opens a page from its file, and fails if it logs an error or asks for anything that
 * is not in its site.
 * @template T
 * @param {string} file @param {Options} options @param {(page: Page) => Promise<T>} use
 */
async function visit(file, options, use) {
  launched ??= chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const context = await (await launched).newContext({ ...options, offline: true });
  const address = pathToFileURL(path.resolve(SITE, file));
  const folder = new URL(".", address).href;
  /** @type {string[]} */
  const faults = [];
  // A page that is stuck in a loop would otherwise hold the tests for ever.
  const watchdog = setTimeout(() => context.close({ reason: "it took too long" }), PATIENCE_MS);
  try {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("requestfailed", (request) => faults.push(`cannot load ${request.url()}`));
    page.on("request", (it) => it.url().startsWith(folder) || faults.push(`asks for ${it.url()}`));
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

/** @param {Page} page */
function scrollsSideways(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
  );
}

module.exports = {
  SITE,
  WIDE,
  PHONE,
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
  scrollsSideways,
};
