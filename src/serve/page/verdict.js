// A verdict (docs/verdict.md), for a page. What comes from the learner stays text.
/* exported verdictPart, verdictNotes, prose */

/**
 * @typedef {object} Checked what the action "check" gives
 * @property {any} verdict
 * @property {string} code what was graded
 * @property {string | null} report the terminal's
 * @property {Record<"question" | "expected" | "actual", string | null>} case
 */

/** Words with `code` in them. @param {string} words */
function prose(words) {
  return words.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

/** @param {[string, Content | Content[], string?][]} rows a name, a value and its style */
function factsPart(rows) {
  const given = rows.filter(([, value]) => value);
  const cells = given.flatMap(([name, value, style = ""]) => [
    el("dt", {}, name),
    el("dd", {}, el("code", { class: `mark ${style}` }, value)),
  ]);
  return given.length > 0 && el("dl", { class: "facts" }, cells);
}

/** @param {any} verdict */
function callPart(verdict) {
  const outputs = (/** @type {object | null} */ values) =>
    Object.entries(values ?? {})
      .map(([name, value]) => `${name} = ${value}`)
      .join("\n");
  const { call, call_number: number, call_count: count, returned } = verdict;
  const [left, shouldLeave] = [outputs(verdict.left), outputs(verdict.should_leave)];
  return factsPart([
    ["After", verdict.earlier_calls?.join("\n")],
    [count > 1 ? `Call ${number} of ${count}` : "The call", call],
    ["returned", returned, verdict.should_return && "wrong"],
    ["should return", verdict.should_return, "right"],
    ["left", left, shouldLeave && "wrong"],
    ["should leave", shouldLeave, "right"],
  ]);
}

/** @param {Checked} checked */
function casePart({ verdict, case: shown }) {
  /** @type {Record<string, string>} */
  const sources = { kept: "Your kept case", last: "The case that failed last time" };
  const { source, shrunk, why } = verdict.case;
  const title = sources[source] ?? (shrunk ? "The smallest case" : "The case");
  const blamed = verdict.call && (verdict.call_is_wrong || !verdict.call_returned);
  const facts = factsPart([
    ["Question", shown.question],
    ["expected", shown.expected, "right"],
    ["yours", shown.actual, "wrong"],
  ]);
  return [
    el("h4", {}, title),
    why && el("p", {}, why),
    !(blamed && verdict.picture) && facts,
    picturePart(verdict, `${title}: ${shown.question}`),
  ];
}

/** As an image, in which nothing can run. @param {any} verdict @param {string} alt */
function picturePart({ picture }, alt) {
  const src = picture && `data:image/svg+xml,${encodeURIComponent(picture)}`;
  return picture && el("img", { class: "drawing", src, alt });
}

/** @param {any} verdict @param {HTMLElement} card which holds each mistake's explanation */
function mistakePart(verdict, card) {
  const name = `${verdict.exercise}/${verdict.mistake}`;
  const template = [...card.querySelectorAll("template")].find((it) => it.dataset.mistake === name);
  return el(
    "div",
    { key: name, class: "known" },
    el("h4", {}, "A known mistake: ", prose(verdict.mistake_title)),
    el("div", { template }),
  );
}

/** @param {Checked} checked @param {HTMLElement} card @returns {Content[]} */
function findings(checked, card) {
  const { verdict, report } = checked;
  const verbatim = (/** @type {string} */ words) => el("pre", { tabindex: 0 }, words.trimEnd());
  const whole = report && verbatim(report.replace(/^ {2}/gm, ""));
  if (verdict.error && !verdict.error.in_harness) return [verbatim(verdict.error.text)];
  if (verdict.rule) return [callPart(verdict), el("p", {}, prose(verdict.rule.message))];
  if (!checked.case.question || !["write", "repair"].includes(verdict.kind)) return [whole];
  const { fault, printed } = verdict.case;
  return [
    callPart(verdict),
    fault && el("p", { class: "mark wrong" }, fault.line && `Line ${fault.line}: `, fault.message),
    verdict.pattern && el("p", {}, prose(verdict.pattern)),
    verdict.mistake && mistakePart(verdict, card),
    ...(printed ? [el("h4", {}, "Your code printed"), verbatim(printed)] : []),
    ...casePart(checked),
    el("details", {}, el("summary", {}, "The whole report"), whole),
  ];
}

/** @param {Checked} checked @param {HTMLElement} card @param {Content[]} offers what to do next */
function verdictPart(checked, card, offers) {
  const { status, summary } = checked.verdict;
  /** @type {Record<string, string[]>} */
  const looks = {
    passed: ["right", "✓ Passed"],
    failing: ["wrong", "✗ Not yet"],
    "not started": ["faint", "Not started"],
    error: ["second", "No verdict"],
  };
  const [style, word] = looks[status];
  const starter = summary ? "This is what the starter gets wrong." : "Edit the code, then run it.";
  const words = status === "not started" ? starter : summary;
  /** @type {{name: string, asked: number, passed: number}[]} */
  const classes = checked.verdict.classes ?? [];
  const failing = classes.filter((it) => it.passed < it.asked).map((it) => it.name);
  const details = findings(checked, card);
  const folded = status === "passed" && details[0];
  return el(
    "div",
    { key: "verdict", class: `verdict ${style}`, "data-status": status },
    el("p", { class: "headline" }, el("strong", {}, word), " ", words),
    failing.length > 0 &&
      failing.length < classes.length &&
      el("p", { class: "classes" }, `Failing: ${failing.join(", ")}`),
    el("div", { class: "controls" }, offers),
    folded ? el("details", {}, el("summary", {}, "See how"), details) : details,
  );
}

/** The lines that a verdict points at. @param {any} verdict @returns {LineNote[]} */
function verdictNotes({ file, error, rule, warnings, case: shown }) {
  const noteOf = (/** @type {LineNote["style"]} */ style) => (/** @type {any} */ it) =>
    it?.line && (it.file ?? file) === file
      ? [{ line: it.line, style, words: it.message.split("\n")[0] }]
      : [];
  return [error, rule, shown?.fault]
    .flatMap(noteOf("wrong"))
    .concat((warnings ?? []).flatMap(noteOf("second")));
}
