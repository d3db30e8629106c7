// The frame around every live figure: presets, the mistake switch, the text
// alternative and the question. It replaces the static picture once it has drawn.
/* exported liveFigure */

/**
 * @template State
 * @typedef {object} FigureSpec
 * @property {string} invitation a sentence that says what to try
 * @property {Record<string, State & {mistake?: string | null}>} presets the first is the start
 * @property {string[]} mistakes each "EXERCISE/ID", written out in full
 * @property {string[]} [exercises] those whose learner's code it can run as "EXERCISE/yours"
 * @property {(question: Question) => NoInfer<State> | null | undefined} [stateOf] shows a failing case
 * @property {(state: State) => Question | Question[]} question
 * @property {(view: View, state: State) => void} draw
 */

/** @template State */
class Figure {
  /** @type {Figure<any>[]} */
  static all = [];
  // How long the last drawing stays while the learner's code works, so as not to flicker.
  static GRACE_MS = 120;
  static rememberTimer = 0;

  /** @param {HTMLElement} frame @param {FigureSpec<State>} spec */
  constructor(frame, spec) {
    this.frame = frame;
    this.spec = spec;
    this.body = frame.appendChild(document.createElement("div"));
    this.body.className = "live-body";
    /** @type {Part[]} */
    this.parts = [];
    /** @type {string | null} */
    this.mistake = null;
    this.copied = "";
    /** @type {Question | undefined} */
    this.tried = undefined;
    this.kept = { asked: "", words: "" };
    this.waiting = false;
    this.overdue = false;
    this.width = 0;
    this.state = this.load(Object.keys(spec.presets)[0]);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type === "back_forward") Object.assign(this, history.state?.[frame.id]);
  }

  /** Keeps every figure's state with this entry of the history, for Back to return to. */
  static remember() {
    const each = Figure.all.map(({ frame, state, mistake }) => [frame.id, { state, mistake }]);
    history.replaceState({ ...history.state, ...Object.fromEntries(each) }, "");
  }

  /** A browser allows only so many changes to the history in a second. */
  static rememberSoon() {
    clearTimeout(Figure.rememberTimer);
    Figure.rememberTimer = window.setTimeout(Figure.remember, 300);
  }

  start() {
    this.frame.addEventListener("livechange", (/** @type {any} */ event) =>
      this.draw(event.detail),
    );
    this.frame.addEventListener("livenotice", (/** @type {any} */ event) =>
      this.draw("", event.detail),
    );
    yours.onChange((exercise) => this.spec.exercises?.includes(exercise) && this.draw());
    Figure.all.push(this);
    // Not every browser honours touch-action inside an SVG.
    const holdStill = (/** @type {any} */ event) =>
      event.target.closest(".handle") && event.preventDefault();
    this.frame.addEventListener("touchstart", holdStill, { passive: false });
    const refit = () => [0, this.width].includes(this.body.clientWidth) || this.draw();
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(this.body);
    this.draw();
  }

  /** @param {string} preset @returns {State} */
  load(preset) {
    const { mistake = this.mistake, ...state } = structuredClone(this.spec.presets[preset]);
    this.mistake = mistake;
    return /** @type {State} */ (state);
  }

  /**
   * Shows the learner's code here, on a case if there is one.
   * @param {string} exercise @param {State | null | undefined} state
   */
  showYours(exercise, state) {
    this.state = state ?? this.state;
    this.mistake = `${exercise}/yours`;
    this.draw();
    this.frame.scrollIntoView({ block: "start" });
    /** @type {HTMLElement} */ (this.body.querySelector(".mistake select")).focus({
      preventScroll: true,
    });
  }

  /** Whether to hold a drawing back, as it lacks answers from the learner's code. */
  mustWait() {
    const module = yours.is(this.mistake) && LearnerModule.named(String(this.mistake));
    if (!module || !module.wanted.size) return false;
    if (this.waiting) {
      module.wanted.clear();
      return !this.overdue;
    }
    const redraw = (/** @type {boolean} */ stillWaiting) => {
      clearTimeout(timer);
      this.waiting = this.overdue = stillWaiting;
      this.draw();
    };
    const timer = setTimeout(redraw, Figure.GRACE_MS, true);
    module.fetchWanted().then(() => redraw(false));
    return (this.waiting = true);
  }

  draw(complaint = "", notice = "") {
    this.frame.classList.add("running");
    try {
      this.width = this.body.clientWidth;
      const view = new View(this.width, this.mistake);
      this.spec.draw(view, this.state);
      const heldBack = this.mustWait();
      this.frame.ariaBusy = String(this.waiting);
      if (heldBack && this.parts.length) return;
      this.tried = view.tried;
      const parts = this.layOut(view, complaint, notice);
      patchChildren(this.body, this.parts, parts);
      this.parts = parts;
      Figure.rememberSoon();
    } catch (fault) {
      this.frame.classList.remove("running");
      throw fault;
    }
  }

  /** @param {View} view @param {string} complaint @param {string} notice */
  layOut(view, complaint, notice) {
    return [
      el("p", { class: "invitation" }, this.spec.invitation),
      this.presets(),
      el("div", { class: "scene" }, view.parts()),
      el("p", { class: "complaint", role: "alert" }, complaint),
      el("p", { class: "notice", role: "status" }, notice),
      el("p", { class: "description", "aria-live": "polite" }, view.description),
      this.mistakeSwitch(view),
      this.questionFold(),
    ];
  }

  presets() {
    const now = toJson(this.state);
    const buttons = Object.entries(this.spec.presets).map(
      ([name, { mistake = this.mistake, ...state }]) => {
        const pressed = toJson(state) === now && mistake === this.mistake;
        return control.button(name, () => (this.state = this.load(name)), { pressed });
      },
    );
    return el("div", { class: "presets", role: "group", "aria-label": "Presets" }, buttons);
  }

  /** The weaver leaves each mistake's title and explanation here. @param {string} name */
  explanation(name) {
    const found = [...this.frame.querySelectorAll("template")].find(
      (it) => it.dataset.mistake === name,
    );
    if (!found) throw new Error(`there is no known mistake "${name}"`);
    return found;
  }

  /** @param {View} view */
  mistakeSwitch({ outcome, shaded }) {
    const own = yours.available ? (this.spec.exercises ?? []) : [];
    /** @type {[string | null, string][]} */
    const options = [[null, "none"]];
    for (const name of own) options.push([`${name}/yours`, `Your code: ${name}`]);
    for (const name of this.spec.mistakes)
      options.push([name, this.explanation(name).dataset.title ?? name]);
    const choose = (/** @type {string | null} */ name) => (this.mistake = name);
    const label = own.length ? "Try your code, or a known mistake" : "Try a known mistake";
    const words = [
      outcome &&
        mark(outcome.right === null ? "faint" : outcome.right ? "right" : "wrong", outcome.words),
      shaded && " It goes wrong wherever the picture is shaded red.",
    ];
    return el(
      "div",
      { class: "mistake", hidden: options.length === 1 },
      control.choice(label, this.mistake, choose, options),
      el("p", { class: "outcome", "aria-live": "polite" }, this.mistake && words),
      this.mistake &&
        (yours.is(this.mistake)
          ? this.yourControls(this.mistake.split("/")[0], this.tried)
          : el("div", {
              key: this.mistake,
              class: "story",
              template: this.explanation(this.mistake),
            })),
    );
  }

  /** @param {string} exercise @param {Question | undefined} question */
  yourControls(exercise, question) {
    const asked = `${exercise} ${toJson(question)}`;
    const onclick = async () => {
      this.kept = { asked, words: await yours.keep(exercise, /** @type {Question} */ (question)) };
      this.draw();
    };
    return el(
      "div",
      { key: "yours", class: "controls" },
      question && el("button", { key: "keep", type: "button", onclick }, "Keep this case"),
      el("a", { key: "edit", href: yours.about(exercise)?.address }, `Edit ${exercise}`),
      el("span", { key: "kept", role: "status" }, this.kept.asked === asked && this.kept.words),
    );
  }

  questionFold() {
    const lines = [this.spec.question(this.state)].flat().map(toJson).join("\n");
    const [start, end] = ["./tiebreak solve <<'END'", "END"];
    const command = `${start}\n${lines}\n${end}\n`;
    const copied = this.copied === command;
    const use = "Paste it into a terminal, in the book's folder, and the library answers it.";
    return el(
      "div",
      { class: "question" },
      el(
        "button",
        { type: "button", class: "copy", onclick: () => this.copy(command) },
        copied ? "Copied" : "Copy",
      ),
      el(
        "details",
        {},
        el("summary", {}, "This case, as a command for your terminal"),
        el(
          "div",
          { class: "command" },
          el("code", {}, start),
          el("pre", {}, lines),
          el("code", {}, end),
        ),
      ),
      el("p", { class: "notice", role: "status" }, copied && use),
    );
  }

  /** @param {string} command */
  async copy(command) {
    try {
      await navigator.clipboard.writeText(command);
      this.copied = command;
      this.draw();
    } catch {
      const shown = /** @type {HTMLElement} */ (this.body.querySelector(".command"));
      shown.closest("details")?.setAttribute("open", "");
      this.draw(
        "This browser keeps the clipboard to itself. The command is selected for you to copy.",
      );
      getSelection()?.selectAllChildren(shown);
    }
  }
}

addEventListener("beforeunload", Figure.remember);
addEventListener("hashchange", Figure.remember);

/**
 * Brings `<!-- live NAME -->` to life.
 * @template State
 * @param {string} name @param {FigureSpec<State>} spec
 */
function liveFigure(name, spec) {
  if (typeof WebAssembly !== "object") return;
  for (const frame of document.querySelectorAll("figure"))
    if (frame.dataset.live === name) new Figure(frame, spec).start();
}
