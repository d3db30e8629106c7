// Behaves like `tiebreak solve` for the oracle's judge, from a file of answers that a
// page gave: a list of pairs of a question and the line that answers it.
const fs = require("node:fs");
const readline = require("node:readline");

/** @type {[object, string][]} */
const pairs = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const answers = new Map(pairs.map(([question, answer]) => [JSON.stringify(question), answer]));

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(answers.get(JSON.stringify(JSON.parse(line))) ?? '{"error":"not asked in the page"}');
});
