// The report of make why (docs/why.md), with its trace to step through.
/* exported whyPart */

/** @typedef {{report: any, step: number}} Inquiry */

/** @param {any} step @param {boolean} present */
function stepPart({ line, text, depth, values, marks, skipped }, present) {
  const warning = (/** @type {any} */ it) => el("div", {}, mark("second", "⚠ ", it.text));
  return el(
    "li",
    { class: skipped && "skipped", "aria-current": present && "step" },
    el("span", { class: "number" }, line),
    el(
      "div",
      { style: `margin-left: ${Math.min(depth, 6)}em` },
      el("code", {}, text.trim()),
      values.map((/** @type {string} */ value) => el("div", {}, mark("first", value))),
      marks.map(warning),
    ),
  );
}

/** @param {Inquiry} inquiry */
function tracePart(inquiry) {
  const { report, step } = inquiry;
  const first = Math.max(0, step - 4);
  const range = { min: 1, max: report.trace.length, text: `${step + 1} of ${report.trace.length}` };
  const steps = report.trace
    .slice(first, step + 1)
    .map((/** @type {any} */ it, /** @type {number} */ index) =>
      stepPart(it, first + index === step),
    );
  return [
    el("p", {}, "Step through ", report.call ? el("code", {}, report.call) : "your code"),
    el(
      "div",
      { class: "controls" },
      control.stepper("Step", step + 1, (to) => (inquiry.step = to - 1), range),
    ),
    el("ol", { class: "trace", "aria-live": "polite" }, steps),
  ];
}

/** @param {Inquiry} inquiry @param {() => void} showEdit */
function whyPart(inquiry, showEdit) {
  const { passed, suspects, edit, note, trace, mistake_left: left } = inquiry.report;
  const suspect = (/** @type {any} */ it) =>
    el("p", {}, el("strong", {}, `The suspect is line ${it.line}. `), prose(it.reason));
  const change = (/** @type {any} */ it) => [
    it.old && el("div", {}, mark("wrong", `${it.line} − ${it.old}`)),
    it.new && el("div", {}, mark("right", `${it.line} + ${it.new}`)),
  ];
  const unsure = passed ? "Your code passes." : "No one line can be blamed.";
  return el(
    "div",
    { key: "why", class: "why" },
    suspects.length ? suspects.map(suspect) : !note && el("p", {}, unsure),
    note && el("p", {}, prose(note)),
    left && el("p", {}, "With that mended, a known mistake is left: ", prose(left), "."),
    trace.length > 0 && tracePart(inquiry),
    edit?.length > 0 && el("pre", { key: "edit" }, edit.flatMap(change)),
    "edit_is_enough" in inquiry.report &&
      !edit &&
      el("p", { key: "offer" }, control.button("Show the edit", showEdit)),
  );
}
