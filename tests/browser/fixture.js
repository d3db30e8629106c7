// A small book made to be awkward: markup in every place where an author writes text,
// an edited exercise, and mistakes that crash or never end.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { setting } = require("./browser");

const MARKUP = `<img class="planted" src=x onerror="planted()"></script>&lt;`;
const FENCE = "```";

/** @param {string} info @param {string} code */
const block = (info, code) => `${FENCE}${info}\n${code}\n${FENCE}`;

const CHAPTER = `# 1. Title \`${MARKUP}\`

## Section \`${MARKUP}\`

Inline <b class="planted">tags</b> and a [link](javascript:planted()).

<script class="planted">planted()</script>

<!-- claim {"secret":1} -->

| Name | Count |
|:--|--:|
| \`a \\| b\` | - |
| \`${MARKUP}\` | 1. |

## Twice

## Twice

${block("c file=own.c", `// ${MARKUP}\nint shifted = (1 << 2) | (8 >> 3);\n<<rest>>`)}

${block("c name=rest", "int rest;")}

${block('x"><b>', MARKUP)}

<!-- live awkward -->

![Alt "class="planted](figures/still.svg)

<!-- live unwritten -->

![Another](figures/still.svg)

### Exercise: own (write)

${block("c exercise=own", "int own(int n) { return n + learners_edit; }")}
`;

const BODIES = {
  right: "return n + 1;",
  loops: "while (n != 3) n += 2; return n;",
  recurses: "return own(n) + 1;",
  divides: "return 1 / (n - 2);",
  strays: "int one[1] = {0}; return one[n];",
  asserts: "assert(n == 0); return n;",
  exits: "exit(n);",
  hoards: "for (;;) if (!malloc(1 << 20)) abort();",
  floods: 'void say_integer(const char *, int64_t); for (;;) say_integer("next", n);',
  wraps: "return INT_MAX + n;",
};

const ANSWERS = [
  "## own",
  block(
    "c harness=own kind=write op=own.next",
    'void harness(asked question) { say_integer("next", own(ask_int32(question, "n"))); }',
  ),
  block("c starter=own", "int own(int n) { return n; }"),
  `### Hint\n\n${MARKUP} in a hint.`,
  "### Solution",
  block("c solution=own", "int own(int n) { return n + 1; }"),
  "Because.",
  ...Object.entries(BODIES).flatMap(([id, body]) => [
    `### Mistake: \`${MARKUP}\``,
    block(`c mistake=own id=${id}`, `int own(int n) { ${body} }`),
    `${MARKUP} in a story.`,
  ]),
].join("\n\n");

const SCRIPT = `const words = ${JSON.stringify(MARKUP)};
liveFigure("awkward", {
  invitation: words,
  presets: { [words]: {} },
  mistakes: ${JSON.stringify(Object.keys(BODIES).map((id) => `own/${id}`))},
  question: () => ({ op: words }),
  draw(view) {
    view.stage([0, 0, 1, 1]).label([0, 0], words);
    view.table([words], [[words]]);
    view.describe(words);
    view.tryMistake({ op: "own.next", n: 2 });
  },
});`;

const FILES = {
  "README.md":
    "# Awkward\n\n[Again](01-own.md#twice-1), [gone](02-gone.md), [words](glossary.md).\n",
  "glossary.md": "# Glossary\n\n**Own**: see [the chapter](01-own.md).\n",
  "01-own.md": CHAPTER,
  "answers/01-own.md": `${ANSWERS}\n`,
  "figures/still.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  "awkward.js": SCRIPT,
};

/** Writes the book into a new folder, which the caller removes. */
function write() {
  const top = fs.mkdtempSync(path.join(os.tmpdir(), "tiebreak-weave-"));
  for (const [name, content] of Object.entries(FILES)) {
    const file = path.join(top, "chapters", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  fs.cpSync("live/runtime.o", path.join(top, "work", "runtime.o"));
  fs.symlinkSync(path.resolve(setting("TOP"), "src"), path.join(top, "src"));
  return top;
}

/** Weaves as `make html` does. @param {string} top @param {string} site @param {string[]} options */
function weave(top, site, ...options) {
  const own = ["--figures", "chapters/awkward.js", "--work", path.join(top, "work")];
  const words = [...own, ...options, top, path.join(top, site)];
  return spawnSync("sh", ["-c", `${setting("WEAVE")} "$@"`, "sh", ...words], { encoding: "utf8" });
}

module.exports = { MARKUP, write, weave };
