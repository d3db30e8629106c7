// Plays frames, with each rule answered by the book or by other code beside it.
/* exported GamePlay */

/**
 * @typedef {object} Difference
 * @property {Question} question
 * @property {Answer} truth
 * @property {Answer} answer
 * @property {string} words
 * @property {number} keys those of the frame, which is yet to be played
 */

class GamePlay {
  constructor() {
    /** By op: "EXERCISE/ID" or "EXERCISE/yours". @type {Record<string, string | null>} */
    this.code = {};
    /** The ops whose other code may differ without stopping the game. @type {Set<string>} */
    this.trusted = new Set();
    /** @type {number[] | undefined} */
    this.state = undefined;
    /** @type {Difference | null} */
    this.difference = null;
    /** The keys of a frame that was stopped. @type {number | undefined} */
    this.keys = undefined;
    /** Goes up when answers that are still on their way no longer count. */
    this.era = 0;
  }

  scene() {
    return solve({ op: "game/scene", state: this.state });
  }

  /** Drops the stop, so that the same frame is tried again. */
  release() {
    this.keys = this.difference?.keys ?? this.keys;
    this.difference = null;
    this.era++;
  }

  restart() {
    this.release();
    this.state = this.keys = undefined;
  }

  /** @param {string} op @param {string | null} name */
  choose(op, name) {
    this.code[op] = name;
    this.trusted.delete(op);
    this.release();
  }

  /** @param {Question} question @returns {Promise<Answer | null>} */
  async askOther(question) {
    const name = this.code[question.op];
    return name ? (await solveAll(name, [question]))[0] : null;
  }

  /** @param {Question} question @param {Answer | null} answer */
  objection(question, answer) {
    if (answer?.error) return `It gives no answer: ${answer.error}.`;
    return answer && !this.trusted.has(question.op) && departure(solve(question), answer);
  }

  /** @param {() => number} readKeys */
  async step(readKeys) {
    const { era } = this;
    const keys = this.keys ?? readKeys();
    const frame = { op: "game/frame", state: this.state, keys };
    const book = solve(frame);
    /** @type {Question[]} */
    const questions = book.questions;
    const answers = await Promise.all(questions.map((question) => this.askOther(question)));
    if (era !== this.era) return;
    this.keys = undefined;
    for (const [index, question] of questions.entries()) {
      const answer = answers[index];
      const words = this.objection(question, answer);
      if (!answer || !words) continue;
      this.difference = { question, truth: solve(question), answer, words, keys };
      return;
    }
    this.state = (answers.some(Boolean) ? solve({ ...frame, answers }) : book).state;
  }
}
