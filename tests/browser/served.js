// A fresh copy of the book, with a workbench of its own.
const { execFileSync, spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const book = require("./browser");

/** @typedef {import("playwright-core").Page} Page */

// Copies share what grading builds, as two commands in one clone do.
const WORK = "test-work/workbench/grading";

/** @param {string} kind @param {string} name */
const blockPattern = (kind, name) =>
  new RegExp(`(?<=^\`\`\`c ${kind}=${name}\\n)[^]*?(?=^\`\`\`$)`, "m");

// So that an interrupted test stops its server, which is in a group of its own.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

class Served {
  /** @param {string} name @param {"starters" | "solutions"} blocks */
  constructor(name, blocks = "starters") {
    this.root = `test-work/workbench/${name}`;
    this.chapters = path.join(this.root, "chapters");
    const own = { TIEBREAK_ROOT: this.root, TIEBREAK_WORK: WORK, OPEN: "no", PORT: "0" };
    this.env = { ...process.env, MAKEFLAGS: "", ...own };
    for (const old of [this.root, `${WORK}/verdicts`])
      fs.rmSync(old, { recursive: true, force: true });
    fs.cpSync(path.join(book.setting("TOP"), "chapters"), this.chapters, { recursive: true });
    execFileSync("src/tutor/tutor", [blocks], { env: { ...this.env, TO: this.chapters } });
    this.address = new URL("about:blank");
    /** @type {import("node:child_process").ChildProcessWithoutNullStreams | undefined} */
    this.server = undefined;
  }

  /** Rejects with what it printed, if it ends instead. @param {object} settings */
  async start(settings = {}, command = book.setting("SERVE")) {
    const env = { ...this.env, ...settings };
    const server = spawn("sh", ["-c", `exec ${command}`], { env, detached: true });
    process.on("exit", () => server.kill());
    let printed = "";
    this.address = await new Promise((resolve, reject) => {
      const read = (/** @type {Buffer} */ more) => {
        const address = (printed += more).match(/http:\S+(?=\n)/);
        if (address) resolve(new URL(address[0]));
      };
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      server.on("close", (status) => reject(new Error(`status ${status}: ${printed}`)));
    });
    this.server = server;
  }

  /** As a terminal does it, to the whole group. @param {NodeJS.Signals} signal */
  async stop(signal = "SIGINT") {
    const { server } = this;
    this.server = undefined;
    if (!server?.pid) return;
    process.kill(-server.pid, signal);
    await once(server, "close");
  }

  /** @param {string} action @param {object} request @returns {Promise<any>} */
  async ask(action, request) {
    const body = JSON.stringify(request);
    return (await fetch(new URL(`api/${action}`, this.address), { method: "POST", body })).json();
  }

  /** The file that has a block, and its text. @param {string} kind @param {string} name */
  find(kind, name) {
    const folder = path.join(this.chapters, kind === "exercise" ? "" : "answers");
    for (const entry of fs.readdirSync(folder).filter((it) => it.endsWith(".md"))) {
      const file = path.join(folder, entry);
      const code = fs.readFileSync(file, "utf8").match(blockPattern(kind, name))?.[0];
      if (code !== undefined) return { file, code };
    }
    throw new Error(`there is no block ${kind}=${name}`);
  }

  /** @param {string} name */
  code(name, kind = "exercise") {
    return this.find(kind, name).code;
  }

  /** As another editor would. @param {string} name @param {string} code */
  write(name, code) {
    const { file } = this.find("exercise", name);
    const changed = fs
      .readFileSync(file, "utf8")
      .replace(blockPattern("exercise", name), () => code);
    fs.writeFileSync(`${file}.new`, changed);
    fs.renameSync(`${file}.new`, file);
  }

  /** All the text that has been backed up. */
  backups() {
    const folder = path.join(this.root, ".tiebreak", "saved");
    return fs.readdirSync(folder).map((it) => fs.readFileSync(path.join(folder, it), "utf8"));
  }

  /** What `make COMMAND EX=NAME` prints. @param {string} command @param {string} name */
  tutor(command, name, settings = {}) {
    const env = { ...this.env, EX: name, ...settings };
    return spawnSync("src/tutor/tutor", [command], { env, encoding: "utf8" }).stdout;
  }

  /** @param {string} file @param {(page: Page) => Promise<void>} use @param {object} options */
  visit(file, use, options = {}) {
    return book.visit(new URL(file, this.address), { ...book.WIDE, ...options }, (page) => {
      page.setDefaultTimeout(120_000); // the first verdict builds the library
      return use(page);
    });
  }
}

/** An exercise's card, as a learner works it. @param {Page} page @param {string} name */
function cardOf(page, name) {
  const card = page.locator(`[data-exercise="${name}"]`);
  const idle = () => card.and(page.locator('[aria-busy="false"]')).waitFor();
  return {
    find: (/** @type {string} */ selector) => card.locator(selector),
    idle,
    /** @returns {Promise<string>} */
    code: () =>
      card
        .locator(".CodeMirror")
        .evaluate((/** @type {any} */ it) => `${it.CodeMirror.getValue()}\n`),
    /** Replaces all the code. @param {string} code */
    async type(code) {
      await card.locator(".CodeMirror-line").first().click();
      await page.keyboard.press("Control+a");
      const paste = (/** @type {any} */ it, /** @type {string} */ text) =>
        it.CodeMirror.replaceSelection(text, "end", "paste");
      await card.locator(".CodeMirror").evaluate(paste, code.replace(/\n$/, ""));
    },
    /** @param {string} button */
    async press(button) {
      await idle();
      await card.getByRole("button", { name: button, exact: true }).click();
      await idle();
    },
    /** Gives the verdict's status. @param {string} code */
    async run(code) {
      await this.type(code);
      await this.press("Run");
      return card.locator(".verdict").getAttribute("data-status");
    },
  };
}

module.exports = { Served, cardOf };
