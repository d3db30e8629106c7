// CodeMirror, over an exercise's block. Its lines are numbered as the chapter's are.
/* exported Editor */

/** @typedef {{line: number, style: "wrong" | "second", words: string}} LineNote */

class Editor {
  /**
   * @param {HTMLElement} place @param {string} name
   * @param {{edited: () => void, run: () => void}} on
   */
  constructor(place, name, { edited, run }) {
    const { CodeMirror } = /** @type {any} */ (window);
    const tab = () =>
      this.mirror.execCommand(this.mirror.somethingSelected() ? "indentMore" : "insertSoftTab");
    this.mirror = CodeMirror(place, {
      mode: "text/x-csrc",
      lineNumbers: true,
      lineWrapping: true,
      indentUnit: 4,
      matchBrackets: true,
      viewportMargin: Infinity,
      screenReaderLabel: `The code of ${name}. Ctrl+Enter runs it. Escape, then Tab, leaves.`,
      extraKeys: {
        "Ctrl-Enter": run,
        "Cmd-Enter": run,
        "Ctrl-S": run,
        "Cmd-S": run,
        "Ctrl-/": "toggleComment",
        "Cmd-/": "toggleComment",
        "Shift-Tab": "indentLess",
        Tab: tab,
      },
    });
    Editor.letTabLeave(place);
    this.mirror.on("change", (/** @type {unknown} */ _, /** @type {any} */ change) => {
      if (change.origin !== "page") edited();
    });
    /** Each takes a mark away. @type {Record<string, (() => void)[]>} */
    this.marks = {};
  }

  /** Tab indents only once the learner is at work here, so that it is no trap. @param {HTMLElement} place */
  static letTabLeave(place) {
    let leaves = true;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Tab" && leaves) event.stopPropagation();
      else if (event.key !== "Shift") leaves = event.key === "Escape";
    };
    place.addEventListener("keydown", onKey, { capture: true });
    place.addEventListener("mousedown", () => (leaves = false));
    place.addEventListener("focusout", () => (leaves = true));
  }

  /** In whole lines. @returns {string} */
  get code() {
    return `${this.mirror.getValue()}\n`;
  }

  /** It can be undone, and the cursor stays. */
  set code(code) {
    const cursor = this.mirror.getCursor();
    const [start, end] = [
      { line: 0, ch: 0 },
      { line: this.mirror.lineCount(), ch: 0 },
    ];
    this.mirror.replaceRange(code.replace(/\n$/, ""), start, end, "page");
    this.mirror.setCursor(cursor, null, { scroll: false });
  }

  /** @param {string} code */
  holds(code) {
    return this.code === (code || "\n");
  }

  /** @param {number} line in the chapter, of the block's opening fence */
  startAfter(line) {
    this.mirror.setOption("firstLineNumber", line + 1);
  }

  /**
   * Replaces one set of marks. A note with no words only tints its line.
   * @param {string} set @param {number} fence what the notes' lines count from @param {LineNote[]} notes
   */
  mark(set, fence = 0, notes = []) {
    for (const undo of this.marks[set] ?? []) undo();
    this.marks[set] = [];
    for (const { line, style, words } of notes) {
      const handle = line > fence && this.mirror.getLineHandle(line - fence - 1);
      if (!handle) continue;
      const tint = `${set}-line ${style}-line`;
      const layer = set === "step" ? "wrap" : "background";
      this.mirror.addLineClass(handle, layer, tint);
      this.marks[set].push(() => this.mirror.removeLineClass(handle, layer, tint));
      if (!words) continue;
      const note = document.createElement("div");
      note.className = `line-note ${style}`;
      note.textContent = words;
      const widget = this.mirror.addLineWidget(handle, note);
      this.marks[set].push(() => widget.clear());
    }
  }
}
