// Keeps an editor and its block in the chapter in step, and loses neither's text.
/* exported SyncedBlock */

/**
 * Another text for the block, which the learner must choose for or against: the file's,
 * or a draft from another tab.
 * @typedef {{code: string, draft?: {name: string, time: number}}} Rival
 */

class SyncedBlock {
  /**
   * @param {string} exercise @param {Editor} editor
   * @param {string} code the file's @param {Record<string, Draft>} stored the server's drafts
   */
  constructor(exercise, editor, code, stored) {
    this.exercise = exercise;
    this.editor = editor;
    this.tab = crypto.randomUUID();
    this.time = 0;
    /** What the file held when the editor's text was begun. */
    this.base = editor.code = code;
    editor.mirror.clearHistory();
    /** @type {string | undefined} */
    this.conflict = undefined;
    /** @type {Rival[]} */
    this.others = [];
    this.recover({ ...stored, ...drafts.waiting(exercise) }, code);
    this.sawOnDisk(code);
  }

  /** The latest draft goes into the editor. @param {Record<string, Draft>} all @param {string} onDisk */
  recover(all, onDisk) {
    const latestFirst = Object.entries(all).sort(([, a], [, b]) => b.time - a.time);
    for (const [name, { time, code, base = "" }] of latestFirst) {
      if (code === undefined) continue;
      if (this.unsaved && code !== onDisk && !this.editor.holds(code)) {
        this.others.push({ code, draft: { name, time } });
        continue;
      }
      if (!this.unsaved && code !== onDisk) {
        [this.editor.code, this.base] = [code, base];
        this.keepDraft();
      }
      drafts.put(this.exercise, name, { time });
    }
  }

  get unsaved() {
    return !this.editor.holds(this.base) || this.conflict !== undefined;
  }

  /** @returns {Rival | undefined} */
  get rival() {
    return this.conflict === undefined ? this.others[0] : { code: this.conflict };
  }

  keepDraft() {
    const time = (this.time = Math.max(this.time + 1, Date.now()));
    const draft = this.unsaved ? { time, base: this.base, code: this.editor.code } : { time };
    drafts.put(this.exercise, this.tab, draft);
  }

  /** Gives whether the editor has taken the text. @param {string} code */
  sawOnDisk(code) {
    const [same, clean] = [this.editor.holds(code), !this.unsaved];
    const wasInConflict = this.conflict !== undefined;
    this.conflict = code === this.base || same || clean ? undefined : code;
    if (this.conflict !== undefined || (code === this.base && !wasInConflict)) return false;
    if (clean && !same) this.editor.code = code;
    this.base = code;
    if (!clean) this.keepDraft();
    return clean;
  }

  /** Gives the server's reply. @param {"save" | "reset"} action */
  write(action) {
    return inTurn(async () => {
      const { exercise, editor } = this;
      // A reset backs the file's text up, so there is nothing to choose.
      const base = action === "reset" ? (this.conflict ?? this.base) : this.base;
      const { code } = editor;
      const reply = await askServer(action, { exercise, base, code });
      if (reply.conflict !== undefined) this.sawOnDisk(reply.conflict);
      if (reply.code === undefined) return reply;
      if (editor.holds(code) && !editor.holds(reply.code)) editor.code = reply.code;
      [this.base, this.conflict] = [reply.code, undefined];
      this.keepDraft();
      return reply;
    });
  }

  /** @param {string} code */
  backUp(code) {
    return askServer("back-up", { exercise: this.exercise, code });
  }

  async reset() {
    const kept = this.unsaved ? await this.backUp(this.editor.code) : {};
    return kept.error ? kept : { ...(await this.write("reset")), ...kept };
  }

  /** The text that loses is backed up first. @param {Rival} rival @param {boolean} takeIt */
  async choose({ code, draft }, takeIt) {
    const reply = await this.backUp(takeIt ? this.editor.code : code);
    if (reply.error) return reply;
    if (takeIt) this.editor.code = code;
    if (draft) drafts.put(this.exercise, draft.name, { time: draft.time });
    else [this.base, this.conflict] = [code, undefined];
    this.others = this.others.filter((it) => it.draft !== draft);
    this.keepDraft();
    return reply;
  }
}
