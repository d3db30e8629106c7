// Running the book's C. The weaver embeds each module in a script, because a page
// opened from a file can fetch nothing.
/* exported liveModule, solve, solveWith, solveEachWith, toJson */

class WasmModule {
  /** @type {Map<string, WasmModule>} */
  static byName = new Map();
  // In basic blocks. A mistake gets few, so that dragging stays smooth while it loops.
  static LIBRARY_FUEL = 2e9;
  static MISTAKE_FUEL = 2e7;
  static ROOMY_BYTES = 64 << 20;
  static WASI_BAD_DESCRIPTOR = 8;
  static ENDLESS = "it runs on and on, and was stopped";
  static MOST_ENDLESS = 3;

  /** @param {string} base64 */
  constructor(base64) {
    this.base64 = base64;
    /** @type {WebAssembly.Module | undefined} */
    this.module = undefined;
    /** @type {Exports | undefined} */
    this.c = undefined;
    /** @type {any} */
    this.call = undefined;
  }

  /** @param {string} name */
  static named(name) {
    const module = WasmModule.byName.get(name);
    if (!module) throw new Error(`this page has no module "${name}"`);
    return module;
  }

  /** @returns {Exports} */
  start() {
    this.module ??= new WebAssembly.Module(
      Uint8Array.from(atob(this.base64), (c) => c.charCodeAt(0)),
    );
    /** @type {Record<string, Record<string, Function>>} */
    const imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.module)) {
      // A mistake may use assert(), whose message has nowhere to go.
      (imports[module] ??= {})[name] =
        module === "env"
          ? (/** @type {unknown} */ a, /** @type {unknown} */ b) => this.call[name](a, b)
          : () => WasmModule.WASI_BAD_DESCRIPTOR;
    }
    const c = /** @type {Exports} */ (new WebAssembly.Instance(this.module, imports).exports);
    c._initialize();
    return c;
  }

  /** @param {Question} question @param {number} fuel @returns {Answer} */
  answer(question, fuel) {
    const c = this.c ?? this.start();
    // An instance that trapped or leaked is not fit for another question.
    this.c = undefined;
    this.call = new Call(c);
    c.live_refuel(fuel);
    try {
      const answer = this.call.run(question);
      if (c.memory.buffer.byteLength < WasmModule.ROOMY_BYTES) this.c = c;
      return answer;
    } catch (fault) {
      if (fault instanceof TypeError) throw fault;
      if (c.live_fuel() === 0) return { error: WasmModule.ENDLESS };
      return { error: /zero/.test(String(fault)) ? "it divides by zero" : "it crashes" };
    }
  }

  /** Code that loops would do so on each of thousands. @param {Question[]} questions */
  answerAll(questions) {
    let endless = 0;
    return questions.map((question) => {
      if (endless === WasmModule.MOST_ENDLESS) return { error: WasmModule.ENDLESS, unasked: true };
      const answer = this.answer(question, WasmModule.MISTAKE_FUEL);
      if (answer.error === WasmModule.ENDLESS) endless++;
      return answer;
    });
  }
}

/** @param {string} name @param {string} base64 */
function liveModule(name, base64) {
  WasmModule.byName.set(name, new WasmModule(base64));
}

/**
 * What `tiebreak solve` answers. The question must be valid and in plain spelling.
 * @param {Question} question
 */
function solve(question) {
  return WasmModule.named("library").answer(question, WasmModule.LIBRARY_FUEL);
}

/**
 * What a known mistake answers through its exercise's harness, or `{error}`.
 * @param {string} mistake "EXERCISE/ID" @param {Question} question
 */
function solveWith(mistake, question) {
  return solveEachWith(mistake, [question])[0];
}

/** @param {string} mistake @param {Question[]} questions @returns {Answer[]} */
function solveEachWith(mistake, questions) {
  if (!yours.is(mistake)) return WasmModule.named(mistake).answerAll(questions);
  return questions.map((question) => LearnerModule.named(mistake).recall(question));
}

/** JSON.stringify(), but for integers of any size. @param {any} value @returns {string} */
function toJson(value) {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${toJson(name)}:${toJson(field)}`).join(",")}}`;
}
