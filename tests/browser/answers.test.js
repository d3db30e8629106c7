// The library in WebAssembly, on every op and class that the oracle generates.
const assert = require("node:assert/strict");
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
        for (const { line, answer, expect } of results) assert.equal(answer, expect, line);
      });
    }
  });
});
