// What a figure's draw() fills in. Its parts appear in the order of the calls.
/* exported View */

/** @typedef {Content | Content[]} Cell */
/** @typedef {Cell[] | {cells: Cell[], style?: string}} Row */

/**
 * The first place where `answer` says something other than `truth`. An exercise may
 * answer with only some of an op's fields, so the others do not count.
 * @param {any} truth @param {any} answer @param {string} path @returns {string | undefined}
 */
function departure(truth, answer, path = "") {
  const nested = truth && answer && typeof truth === "object" && typeof answer === "object";
  const brief = toJson(answer).length + toJson(truth).length < 60;
  if (!nested || (brief && Array.isArray(truth) && typeof truth[0] !== "object")) {
    if (toJson(truth) === toJson(answer)) return undefined;
    const shown = (/** @type {unknown} */ value) =>
      toJson(value)
        .replaceAll('"', "")
        .replace(/(?<=.{80}).+/, "…");
    return `It gives ${path} = ${shown(answer)}, where the truth is ${shown(truth)}.`;
  }
  if (Array.isArray(truth) && truth.length !== answer.length)
    return `Its list of ${path} has ${answer.length}, where the true one has ${truth.length}.`;
  for (const name of Object.keys(answer)) {
    const inner = Array.isArray(truth) ? `${path}[${name}]` : path ? `${path}.${name}` : name;
    const found = name in truth && departure(truth[name], answer[name], inner);
    if (found) return found;
  }
  return undefined;
}

class View {
  /** @param {number} width @param {string | null} mistake */
  constructor(width, mistake) {
    /** In pixels. */
    this.width = width;
    /** The mistake that the reader has switched on, as "EXERCISE/ID". */
    this.mistake = mistake;
    /** @type {[string, Part | Stage][]} */
    this.pieces = [];
    this.description = "";
    /** @type {{right: boolean | null, words: string} | undefined} */
    this.outcome = undefined;
    /** The last that was put to the mistake. @type {Question | undefined} */
    this.tried = undefined;
    this.shaded = false;
  }

  /** @param {Box} world @param {StageOptions} options */
  stage(world, options = {}) {
    const stage = new Stage(this.width, world, options);
    this.pieces.push(["stage", stage]);
    return stage;
  }

  /** A row of things from `control`. @param {Content[]} controls */
  controls(...controls) {
    this.pieces.push(["controls", el("div", { class: "controls" }, controls)]);
  }

  /** @param {Cell[]} head @param {Row[]} rows */
  table(head, rows) {
    const line = (/** @type {Row} */ row) => {
      const { cells, style } = Array.isArray(row) ? { cells: row, style: "" } : row;
      return el(
        "tr",
        { class: style },
        cells.map((cell) => el("td", {}, cell)),
      );
    };
    const names = el(
      "tr",
      {},
      head.map((cell) => el("th", { scope: "col" }, cell)),
    );
    const table = el("table", {}, el("thead", {}, names), el("tbody", {}, rows.map(line)));
    this.pieces.push(["table", el("div", { class: "table" }, table)]);
  }

  /** A paragraph. @param {Content[]} contents */
  note(...contents) {
    this.pieces.push(["note", el("p", { class: "note" }, contents)]);
  }

  /** The text alternative: what the picture shows now. @param {string} sentences */
  describe(sentences) {
    this.description = sentences;
  }

  /**
   * Puts a question to the chosen mistake, and tells the reader how it fares.
   * @param {Question} question
   * @returns {Answer | null} null if none is chosen, or if it gives no answer
   */
  tryMistake(question) {
    if (!this.mistake) return null;
    if (!this.inRange(question)) {
      this.verdict(
        null,
        `This case has numbers past ±${this.limit()}, which the exercise leaves out.`,
      );
      return null;
    }
    this.tried = question;
    const answer = solveWith(this.mistake, question);
    if (answer.error) {
      this.verdict(answer.unasked ? null : false, `It gives no answer here: ${answer.error}.`);
      return null;
    }
    const difference = departure(solve(question), answer);
    this.verdict(
      !difference,
      difference ?? "It gets this case right. Can you find one that it gets wrong?",
    );
    return answer;
  }

  /** The learner's code need be right only within its exercise's limit. */
  limit() {
    const exercise = yours.is(this.mistake) && this.mistake?.split("/")[0];
    return (exercise && yours.about(exercise)?.limit) || Infinity;
  }

  /** @param {unknown} value @returns {boolean} */
  inRange(value, limit = this.limit()) {
    if (limit === Infinity || value === null) return true;
    if (typeof value === "object")
      return Object.values(value).every((it) => this.inRange(it, limit));
    return !(Math.abs(Number(value)) > limit);
  }

  /**
   * Shades the points of a stage at which the chosen mistake goes wrong.
   * @param {Stage} stage
   * @param {(point: Point) => Question | null} questionAt null leaves the point out
   * @param {{pixels?: number, step?: number, differs?: (truth: Answer, answer: Answer) => unknown}} options
   */
  shadeDifference(stage, questionAt, { pixels = 8, step = 1, differs = departure } = {}) {
    const { mistake } = this;
    if (!mistake) return;
    stage.shade(pixels, (centres) => {
      const points = centres.map((it) => it.map((part) => Math.round(part / step) * step + 0));
      const asked = [...new Map(points.map((point) => [String(point), point]))].flatMap(
        ([key, point]) => {
          const question = questionAt(point);
          return question && this.inRange(question) ? [{ key, question }] : [];
        },
      );
      const answers = solveEachWith(
        mistake,
        asked.map(({ question }) => question),
      );
      const isWrong = (/** @type {Question} */ question, /** @type {Answer} */ answer) =>
        !answer.unasked && (answer.error || differs(solve(question), answer));
      const wrong = new Set(
        asked
          .filter(({ question }, index) => isWrong(question, answers[index]))
          .map(({ key }) => key),
      );
      this.shaded ||= wrong.size > 0;
      return points.map((point) => (wrong.has(String(point)) ? "wrong" : ""));
    });
  }

  /**
   * Says how the mistake fares in other words.
   * @param {boolean | null} right null if it was not tried @param {string} words
   */
  verdict(right, words) {
    this.outcome = { right, words };
  }

  parts() {
    /** @type {Record<string, number>} */
    const seen = {};
    return this.pieces.map(([kind, piece]) => {
      const part = piece instanceof Stage ? piece.part(this.description) : piece;
      seen[kind] = (seen[kind] ?? 0) + 1;
      part.attributes.key = `${kind} ${seen[kind]}`;
      return part;
    });
  }
}
