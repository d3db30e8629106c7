// The library in WebAssembly, on every op and class that the oracle generates.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test, after } = require("node:test");
const book = require("./browser");

const SEED = process.env.SEED || "1";
const COUNT = process.env.COUNT || "5";

after(book.closeBrowser);

/**
 * Runs in the page, whose JSON reader can keep large integers whole.
 * @param {string[]} lines
 */
function answerAll(lines) {
  /** @type {(name: string, value: any, context?: {source: string}) => unknown} */
  const exactly = (_, value, context) =>
    typeof value === "number" && !Number.isSafeInteger(value)
      ? BigInt(context?.source ?? value)
      : value;
  return lines.map((line) => {
    const { expect, ...question } = JSON.parse(line, exactly);
    return { line, answer: toJson(solve(question)), expect: toJson(expect) };
  });
}

/**
 * Answers may differ from the oracle's in their text and be right, as a mesh in another
 * order is. Only the oracle can tell.
 * @param {string} op @param {{line: string, answer: string}[]} results
 */
function judge(op, results) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tiebreak-answers-"));
  const file = path.join(folder, "answers.json");
  const bare = { class: undefined, seed: undefined, expect: undefined };
  const pairs = results.map(({ line, answer }) => [{ ...JSON.parse(line), ...bare }, answer]);
  fs.writeFileSync(file, JSON.stringify(pairs));
  const options = ["--op", op, "--seed", SEED, "--count", COUNT, "--timeout", "60"];
  const replay = [process.execPath, path.join(__dirname, "replay.js"), file];
  const picture = ["--picture", path.join(folder, "wrong.svg")];
  const words = ["judge", ...options, ...picture, "--", ...replay];
  const verdict = spawnSync(book.setting("ORACLE"), words, { encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });
  assert.equal(verdict.status, 0, verdict.stdout + verdict.stderr);
}

test("the figures' library gives the oracle's answers", { skip: !!process.env.PAGE }, async (t) => {
  /** @type {Map<string, string[]>} */
  const byOp = new Map();
  for (const line of book.run("ORACLE", ["generate", "--seed", SEED, "--count", COUNT])) {
    const { op } = JSON.parse(line);
    byOp.set(op, [...(byOp.get(op) ?? []), line]);
  }
  const file = book.pages().find((it) => book.source(it).includes("live/kit.js"));
  assert.ok(file);
  await book.visit(file, book.WIDE, async (page) => {
    for (const [op, lines] of byOp) {
      const results = await page.evaluate(answerAll, lines);
      await t.test(`${op}: ${lines.length} cases`, () => {
        if (results.some(({ answer, expect }) => answer !== expect)) judge(op, results);
      });
    }
  });
});
