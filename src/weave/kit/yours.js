// The learner's own code, which a page can run only when `make serve` serves it.
/* exported yours, solveAll */

/** @typedef {"not started" | "failing" | "passed"} Status */
/** @typedef {{base64?: string, error?: string}} Built */
/**
 * What the workbench's script lends to the figures, as `window.workbench`.
 * @typedef {object} Workbench
 * @property {(exercise: string) => Promise<Built>} module
 * @property {(exercise: string, question: string) => Promise<string>} keep
 * @property {(exercise: string) => {status: Status, address: string, limit?: number} | undefined} about
 */

/** One exercise's module, in a worker, which can be ended even where fuel does not reach. */
class LearnerModule {
  /** @type {Map<string, LearnerModule>} */
  static byExercise = new Map();
  static PATIENCE_MS = 8000;
  static MOST_REMEMBERED = 50_000;

  /** @param {string} exercise */
  constructor(exercise) {
    /** @type {Built | Promise<Built>} */
    this.module = yours.workbench?.module(exercise) ?? { error: "it runs only under make serve" };
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<Answer[]>} */
    this.queue = Promise.resolve([]);
    /** Answers by their question's text. @type {Map<string, Answer>} */
    this.known = new Map();
    /** What a drawing asked for in vain. @type {Map<string, Question>} */
    this.wanted = new Map();
  }

  /** @param {string} name "EXERCISE/yours" */
  static named(name) {
    const [exercise] = name.split("/");
    const module = LearnerModule.byExercise.get(exercise) ?? new LearnerModule(exercise);
    LearnerModule.byExercise.set(exercise, module);
    return module;
  }

  /** @param {string} base64 */
  static startWorker(base64) {
    const script = `${Call}\n${WasmModule}
      const module = new WasmModule(${JSON.stringify(base64)});
      onmessage = ({ data }) => postMessage(module.answerAll(data));`;
    return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }

  /** @param {Question[]} questions @returns {Promise<Answer[]>} */
  answerAll(questions) {
    return (this.queue = this.queue.then(() => this.post(questions)));
  }

  /** @param {Question[]} questions @returns {Promise<Answer[]>} */
  async post(questions) {
    const { base64, error } = await this.module;
    if (!base64) return questions.map(() => ({ error, unasked: true }));
    const worker = (this.worker ??= LearnerModule.startWorker(base64));
    return new Promise((resolve) => {
      const giveUp = (/** @type {string} */ error) => {
        clearTimeout(watchdog);
        this.stop();
        resolve(questions.map((_, index) => ({ error, unasked: index > 0 })));
      };
      const watchdog = setTimeout(giveUp, LearnerModule.PATIENCE_MS, WasmModule.ENDLESS);
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp("it cannot run in a page");
      };
      worker.onmessage = ({ data }) => {
        clearTimeout(watchdog);
        resolve(data);
      };
      worker.postMessage(questions);
    });
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** A drawing cannot wait, so it notes what it lacks, and is made again. @param {Question} question */
  recall(question) {
    const key = toJson(question);
    const answer = this.known.get(key);
    if (!answer) this.wanted.set(key, question);
    return answer ?? { error: "it is still running", unasked: true };
  }

  async fetchWanted() {
    const wanted = [...this.wanted];
    this.wanted.clear();
    const answers = await this.answerAll(wanted.map(([, question]) => question));
    if (this.known.size > LearnerModule.MOST_REMEMBERED) this.known.clear();
    wanted.forEach(([key], index) => this.known.set(key, answers[index]));
  }
}

const yours = {
  /** @returns {Workbench | undefined} */
  get workbench() {
    return /** @type {any} */ (window).workbench;
  },
  get available() {
    return this.workbench !== undefined;
  },
  /** @param {string} exercise */
  about(exercise) {
    return this.workbench?.about(exercise);
  },
  /** Gives a sentence for the reader, whatever happens. @param {string} exercise @param {Question} question */
  async keep(exercise, question) {
    return this.workbench?.keep(exercise, toJson(question)) ?? "Only make serve can keep a case.";
  },
  /** @param {(exercise: string) => unknown} listener */
  onChange(listener) {
    document.addEventListener("yourschange", (/** @type {any} */ event) => listener(event.detail));
  },
  /** @param {string | null} name */
  is: (name) => name?.endsWith("/yours") ?? false,
};

yours.onChange((exercise) => {
  const module = LearnerModule.byExercise.get(exercise);
  module?.queue.then(() => module.stop());
  LearnerModule.byExercise.delete(exercise);
});

/**
 * The answers of a known mistake or of the learner's code. It never rejects.
 * @param {string} name "EXERCISE/ID" or "EXERCISE/yours" @param {Question[]} questions
 */
async function solveAll(name, questions) {
  return (yours.is(name) ? LearnerModule.named(name) : WasmModule.named(name)).answerAll(questions);
}
