// The functions of src/adapters/call.h, over plain objects.
/* exported Call */

/** @typedef {{op: string, [field: string]: any}} Question */
/** @typedef {{[field: string]: any}} Answer */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(question: number) => void} harness
 * @property {(steps: number) => void} live_refuel
 * @property {() => number} live_fuel
 * @property {(count: number, size: number) => number} live_alloc
 * @property {(block: number) => void} live_free
 */

/** One question on its way through a module. An `asked` is an index into `parts`. */
class Call {
  static MOST_VALUES = 1e6;

  /** @param {Exports} c */
  constructor(c) {
    this.c = c;
    /** @type {any[]} */
    this.parts = [undefined];
    /** @type {number[]} */
    this.blocks = [];
    /** @type {Answer} */
    this.answer = {};
    /** @type {any[]} */
    this.open = [this.answer];
    /** @type {string | undefined} */
    this.refusal = undefined;
    this.values = 0;
  }

  /** @param {Question} question @returns {Answer} */
  run(question) {
    this.c.harness(this.handle(question));
    for (const block of this.blocks) this.c.live_free(block);
    return this.refusal === undefined ? this.answer : { error: this.refusal };
  }

  /** @param {unknown} part */
  handle(part) {
    return part === undefined || part === null ? 0 : this.parts.push(part) - 1;
  }

  /** @param {number} address */
  string(address) {
    const bytes = new Uint8Array(this.c.memory.buffer);
    let result = "";
    for (let at = address; bytes[at]; at++) result += String.fromCharCode(bytes[at]);
    const ascii = !/[\x80-\xff]/.test(result);
    return ascii
      ? result
      : new TextDecoder().decode(bytes.subarray(address, address + result.length));
  }

  /** @param {number} name @param {unknown} value */
  say(name, value) {
    if (++this.values > Call.MOST_VALUES) this.refusal ??= "the answer is too large to show";
    if (this.refusal !== undefined) return;
    const into = this.open[this.open.length - 1];
    if (Array.isArray(into)) into.push(value);
    else into[this.string(name)] = value;
  }

  /** @param {number} name @param {object} container */
  begin(name, container) {
    this.say(name, container);
    this.open.push(container);
  }

  /** @param {number} object @param {number} name */
  ask(object, name) {
    return this.handle(this.parts[object]?.[this.string(name)]);
  }

  /** @param {number} list @param {number} index */
  ask_item(list, index) {
    return this.handle(this.parts[list]?.[index]);
  }

  /** @param {number} list */
  ask_count(list) {
    return this.parts[list]?.length ?? 0;
  }

  /** @param {number} integer */
  ask_integer(integer) {
    return BigInt(this.parts[integer] ?? 0);
  }

  /** @param {number} flag */
  ask_flag(flag) {
    return this.parts[flag] === true;
  }

  /** @param {number} string */
  ask_text(string) {
    if (!string) return 0;
    const bytes = new TextEncoder().encode(String(this.parts[string]));
    const block = this.ask_memory(bytes.length + 1, 1);
    new Uint8Array(this.c.memory.buffer).set(bytes, block);
    return block;
  }

  /** @param {number} count @param {number} size */
  ask_memory(count, size) {
    const block = this.c.live_alloc(count, size);
    if (!block) throw new WebAssembly.RuntimeError("out of memory");
    this.blocks.push(block);
    return block;
  }

  /** @param {number} name @param {bigint} value */
  say_integer(name, value) {
    this.say(name, Number.isSafeInteger(Number(value)) ? Number(value) : value);
  }

  /** @param {number} name @param {number} value */
  say_flag(name, value) {
    this.say(name, value !== 0);
  }

  /** @param {number} name @param {number} value */
  say_text(name, value) {
    this.say(name, this.string(value));
  }

  /** @param {number} name */
  say_null(name) {
    this.say(name, null);
  }

  /** @param {number} name */
  say_list(name) {
    this.begin(name, []);
  }

  /** @param {number} name */
  say_object(name) {
    this.begin(name, {});
  }

  say_end() {
    if (this.open.length > 1) this.open.pop();
  }

  /** @param {number} cause */
  say_error(cause) {
    this.refusal ??= this.string(cause);
  }

  say_is_over() {
    return this.refusal !== undefined;
  }
}
