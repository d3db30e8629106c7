// What stands under an exercise's editor.
/* exported benchParts, resultParts */

/** @param {Bench} bench */
function toolbarPart(bench) {
  const { about, block, checked } = bench;
  const run = control.button("Run", () => bench.run());
  Object.assign(run.attributes, {
    class: "run",
    title: "Ctrl+Enter",
    "aria-keyshortcuts": "Control+Enter",
  });
  const hasCase = checked?.verdict.status !== "passed" && checked?.case.question;
  const place = `chapters/${about.chapter}.md`;
  return el(
    "div",
    { class: "toolbar" },
    run,
    about.takesCases && control.button("Why", () => bench.why()),
    control.button("Hint", () => bench.hint()),
    control.button("Solution", () => bench.solution()),
    control.button("Reset", () => bench.reset()),
    about.takesCases &&
      control.button("Keep this case", () => bench.keep(), { disabled: !hasCase }),
    el("span", { class: "place" }, block.unsaved ? "Edited. Ctrl+Enter saves and runs." : place),
  );
}

/** Both texts, with the lines that only one has. @param {Bench} bench @param {Rival} rival */
function conflictPart(bench, rival) {
  const side = (/** @type {string} */ title, /** @type {boolean} */ isRival) => {
    const texts = [bench.editor.code, rival.code].map((code) =>
      code.replace(/\n$/, "").split("\n"),
    );
    const [own, other] = isRival ? texts.reverse() : texts;
    const lines = own.map((line) =>
      el("span", { class: !other.includes(line) && "differs" }, `${line}\n`),
    );
    const choose = control.button(`Use ${title}`, () => bench.choose(rival, isRival));
    return el("div", {}, choose, el("pre", { tabindex: 0 }, lines));
  };
  const cause = rival.draft
    ? "Another tab left different text for this exercise."
    : "This block has changed in the file while you were editing it here.";
  return el(
    "div",
    { key: "conflict", class: "conflict second" },
    el(
      "p",
      { role: "alert" },
      el("strong", {}, cause),
      " Whichever you leave is kept in a backup.",
    ),
    el(
      "div",
      { class: "sides" },
      side("this page's text", false),
      side(rival.draft ? "the other text" : "the file's text", true),
    ),
  );
}

/** @param {Bench} bench */
function benchParts(bench) {
  const { doing, said, block, checked } = bench;
  const words = doing || (said.wrong ? mark("wrong", said.words) : prose(said.words));
  return [
    toolbarPart(bench),
    el(
      "p",
      { class: doing ? "said busy" : "said", role: "status" },
      (doing || said.words) && words,
    ),
    el(
      "p",
      { class: "spoken", role: "status" },
      !doing && checked && `${checked.verdict.status}. ${checked.verdict.summary ?? ""}`,
    ),
    ...(block.rival ? [conflictPart(bench, block.rival)] : []),
  ];
}

/** A way into the figure that fits the exercise, if the page has one. @param {Bench} bench */
function figureOffer({ about: { name }, checked }) {
  const figures = typeof Figure === "undefined" ? [] : Figure.all;
  const fitting = figures.filter(({ spec }) => spec.exercises?.includes(name));
  const question = checked?.case.question && JSON.parse(checked.case.question);
  const [figure = fitting[0], state] =
    fitting.map((it) => [it, question && it.spec.stateOf?.(question)]).find(([, it]) => it) ?? [];
  const label = state ? "Open this case in the figure" : "Try your code in the figure";
  return (
    figure &&
    !checked?.verdict.error &&
    control.button(label, () => figure.showYours(name, structuredClone(state)))
  );
}

/** @param {Bench} bench */
function resultParts(bench) {
  const { about, checked, inquiry, card } = bench;
  if (!checked) return [];
  const next = checked.verdict.status === "passed" && progress.next(about.name);
  const offers = [
    figureOffer(bench),
    next && el("a", { key: "next", href: progress.address(next) }, `Next: ${next.name} →`),
  ];
  const verdict = verdictPart(checked, card, offers);
  return inquiry ? [whyPart(inquiry, () => bench.why(true)), verdict] : [verdict];
}
