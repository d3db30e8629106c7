// One exercise's card, as an editor with the tutor's commands.
/* exported Bench */

class Bench {
  /** @param {HTMLElement} card @param {About} about */
  constructor(card, about) {
    this.card = card;
    this.about = about;
    const [place, panel] = [document.createElement("div"), document.createElement("div")];
    place.className = "editor";
    panel.className = "bench live";
    card.querySelector(":scope > .starter")?.replaceWith(place, panel);
    this.panel = panel;
    this.editor = new Editor(place, about.name, {
      edited: () => this.edited(),
      run: () => this.run(),
    });
    this.block = new SyncedBlock(about.name, this.editor, about.code, about.drafts ?? {});
    /** @type {Part[]} */
    this.parts = [];
    /** @type {Checked | undefined} */
    this.checked = undefined;
    /** @type {Inquiry | undefined} */
    this.inquiry = undefined;
    /** The command that is under way, and what came of the last. */
    this.doing = "";
    this.said = { words: "", wrong: false };
    this.queue = Promise.resolve();
    this.folds = [...card.querySelectorAll(/** @type {"details"} */ (".folds details"))];
    for (const fold of this.folds) fold.hidden = true;
    // Hints belong by their button, above a verdict that may be long.
    this.help = /** @type {HTMLElement} */ (card.querySelector(".folds"));
    this.results = document.createElement("div");
    this.results.className = "results live";
    /** @type {Part[]} */
    this.resultParts = [];
    panel.after(this.help, this.results);
    card.addEventListener("livechange", () => this.draw());
    this.update(about);
    if (about.status !== "not started") this.queueUp("", () => this.check());
  }

  /** With news of the chapter's file. @param {About} about */
  update(about) {
    const moved = about.line !== this.about.line;
    this.about = about;
    if (!about.line) return; // the block is damaged, or an editor is half-way through saving
    this.editor.startAfter(about.line);
    const taken = this.block.sawOnDisk(about.code);
    if (taken)
      this.say({
        message: "The file has changed, and so has the editor. Undo brings the old text back.",
      });
    // A report quotes lines by number.
    if (taken || (moved && this.checked?.verdict.status === "failing"))
      this.queueUp("", () => this.check());
    this.draw();
  }

  edited() {
    this.block.keepDraft();
    this.said.words = "";
    this.draw();
  }

  /** @param {{error?: string, message?: string | null, backup?: string}} reply */
  say({ error, message, backup }) {
    const words =
      error ?? message ?? (backup ? `The text that was replaced is kept in ${backup}.` : "");
    this.said = { words, wrong: Boolean(error) };
    return !error;
  }

  /** Commands run one at a time. @param {string} doing @param {() => Promise<unknown>} command */
  queueUp(doing, command) {
    const run = async () => {
      if (doing) this.say({});
      this.doing = doing;
      this.draw();
      await command();
      this.doing = "";
      this.draw();
    };
    this.queue = this.queue.then(run, run);
  }

  /** @param {string} action @param {object} request */
  ask(action, request = {}) {
    return askServer(action, { exercise: this.about.name, ...request });
  }

  /** Gives whether the file now holds the editor's text. */
  async save() {
    const reply = await this.block.write("save");
    if (reply.conflict === undefined) return this.say(reply);
    return this.block.rival ? this.say({ error: "Choose between the two texts first." }) : true;
  }

  async check() {
    const checked = await this.ask("check");
    if (checked.error) return this.say(checked);
    [this.checked, this.inquiry] = [checked, undefined];
    const { verdict } = checked;
    this.editor.mark(
      "note",
      verdict.line,
      this.editor.holds(checked.code) ? verdictNotes(verdict) : [],
    );
    progress.refresh();
  }

  run() {
    this.queueUp("Running…", async () => (await this.save()) && this.check());
  }

  why(edit = false) {
    this.queueUp("Tracing your code, and trying small edits…", async () => {
      if (!(await this.save())) return;
      const step = edit ? (this.inquiry?.step ?? 0) : 0;
      if (!edit) await this.check();
      const report = await this.ask("why", { edit });
      if (!this.say({ error: report.error })) return;
      this.inquiry = { report, step };
      const notes = report.suspects.map((/** @type {any} */ it) => ({
        line: it.line,
        style: "second",
        words: it.reason,
      }));
      this.editor.mark("note", report.verdict.line, [...verdictNotes(report.verdict), ...notes]);
    });
  }

  hint() {
    this.queueUp("Choosing a hint…", async () => {
      if (!(await this.save())) return;
      const { error, state, indices = [], total } = await this.ask("hint");
      this.say({ error, message: state });
      this.folds.slice(0, -1).forEach((fold, index) => {
        const place = indices.indexOf(index);
        fold.hidden = place < 0;
        fold.open = place >= 0;
        fold.querySelector("summary")?.replaceChildren(`Hint ${place + 1} of ${total}`);
      });
    });
  }

  solution() {
    const fold = this.folds[this.folds.length - 1];
    fold.open = !fold.open;
    fold.hidden = !fold.open;
  }

  reset() {
    this.queueUp("Resetting…", async () => {
      const reply = await this.block.reset();
      if (!this.say(reply) || reply.code === undefined) return;
      this.checked = this.inquiry = undefined;
      this.editor.mark("note");
      await progress.refresh();
    });
  }

  keep() {
    const question = this.checked?.case.question;
    this.queueUp("Keeping…", async () => this.say(await this.ask("keep", { question })));
  }

  /** @param {Rival} rival @param {boolean} takeIt */
  choose(rival, takeIt) {
    this.queueUp("Saving…", async () => {
      const reply = await this.block.choose(rival, takeIt);
      if (!reply.error && !rival.draft && (await this.save())) await this.check();
      if (!this.said.wrong) this.say(reply);
      this.editor.mirror.focus();
    });
  }

  draw() {
    const stale = Boolean(this.checked && !this.editor.holds(this.checked.code));
    const parts = benchParts(this);
    patchChildren(this.panel, this.parts, parts);
    this.parts = parts;
    const results = resultParts(this);
    patchChildren(this.results, this.resultParts, results);
    this.resultParts = results;
    this.results.classList.toggle("stale", stale);
    this.card.ariaBusy = String(this.doing !== "");
    const { report, step = 0 } = this.inquiry ?? {};
    const line = !stale && report?.trace[step]?.line;
    this.editor.mark(
      "step",
      report?.verdict.line,
      line ? [{ line, style: "second", words: "" }] : [],
    );
  }
}
