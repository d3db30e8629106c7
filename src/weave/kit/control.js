// Buttons, sliders and fields. Each takes the present value and a function that stores
// a new one; the figure is then drawn again.
/* exported control, notify, toNumber */

const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };

/**
 * Tells the figure that its state has changed, or why it has not.
 * @param {Event} event @param {unknown} [complaint]
 */
function changed(event, complaint) {
  const detail = typeof complaint === "string" ? complaint : "";
  event.currentTarget?.dispatchEvent(new CustomEvent("livechange", { bubbles: true, detail }));
}

/** Tells the reader something that is no complaint. @param {Event} event @param {string} detail */
function notify(event, detail) {
  event.currentTarget?.dispatchEvent(new CustomEvent("livenotice", { bubbles: true, detail }));
}

/** A fraction as a double, for drawing only. @param {string | number | bigint} fraction */
function toNumber(fraction) {
  const [top, bottom = "1"] = String(fraction).split("/");
  return Number(top) / Number(bottom);
}

const control = (() => {
  /** @param {(input: any) => unknown} store */
  const handler = (store) => (/** @type {Event} */ event) => {
    store(event.currentTarget);
    changed(event);
  };

  /** @param {string} label @param {Content[]} parts */
  const labelled = (label, ...parts) =>
    el("label", { class: "control", key: label }, el("span", { class: "name" }, label), parts);

  /**
   * @param {string} label @param {() => unknown} act
   * @param {{disabled?: boolean, pressed?: boolean}} [options]
   */
  function button(label, act, { disabled = false, pressed } = {}) {
    // A button that is really disabled would drop the keyboard's focus.
    const state = { "aria-disabled": disabled && "true", "aria-pressed": pressed?.toString() };
    return el(
      "button",
      { type: "button", ...state, onclick: handler(() => disabled || act()) },
      label,
    );
  }

  /** @param {string} label @param {boolean} value @param {(value: boolean) => unknown} set */
  function toggle(label, value, set) {
    const onchange = handler((input) => set(input.checked));
    const box = el("input", { type: "checkbox", checked: value, onchange });
    return el("label", { class: "control", key: label }, box, label);
  }

  /**
   * @template T
   * @param {string} label @param {T} value @param {(value: T) => unknown} set
   * @param {(T | [T, string])[]} options values, or pairs of a value and its text
   */
  function choice(label, value, set, options) {
    const pairs = options.map(
      (it) => /** @type {[T, string]} */ (Array.isArray(it) ? it : [it, String(it)]),
    );
    const onchange = handler((select) => set(pairs[select.selectedIndex][0]));
    const items = pairs.map(([, text], index) => el("option", { value: String(index) }, text));
    const chosen = String(pairs.findIndex(([it]) => it === value));
    return labelled(label, el("select", { value: chosen, onchange }, items));
  }

  /**
   * @param {string} label @param {number} value @param {(value: number) => unknown} set
   * @param {{min: number, max: number, step?: number, text?: string}} range
   */
  function slider(label, value, set, { min, max, step = 1, text = String(value) }) {
    const oninput = handler((input) => set(input.valueAsNumber));
    // A finger that lands here on its way to scroll has moved the slider before the
    // browser can tell, and then takes the touch away.
    const onpointerdown = (/** @type {any} */ event) => (event.currentTarget.held = value);
    const onpointercancel = handler((input) => set((input.value = input.held ?? value)));
    const input = el("input", {
      type: "range",
      min,
      max,
      step,
      value,
      "aria-valuetext": text,
      oninput,
      onpointerdown,
      onpointercancel,
    });
    return labelled(label, input, el("span", { class: "reading", "aria-hidden": "true" }, text));
  }

  /**
   * A slider between buttons for the previous and the next step.
   * @param {string} label @param {number} value @param {(value: number) => unknown} set
   * @param {{min: number, max: number, text?: string}} range
   */
  function stepper(label, value, set, range) {
    const turn = (/** @type {string} */ word, /** @type {string} */ sign, by = 1) => {
      const to = value + by;
      const part = button(sign, () => set(to), { disabled: to < range.min || to > range.max });
      part.attributes["aria-label"] = part.attributes.title = `${word} ${label.toLowerCase()}`;
      return part;
    };
    const turns = [turn("Previous", "‹", -1), turn("Next", "›")];
    const attributes = { class: "stepper", key: label, role: "group", "aria-label": label };
    // The buttons stand together, so that they keep still as the reading's width changes.
    return el("span", attributes, turns, slider(label, value, set, range));
  }

  /**
   * @param {string} label @param {string} value @param {(value: string) => unknown} set
   * @param {{refuse: (typed: string) => string | undefined | false, size?: number}} options
   *   `refuse` gives the cause when the text will not do
   */
  function text(label, value, set, { refuse, size = 12 }) {
    const oninput = (/** @type {any} */ event) => {
      const typed = event.currentTarget.value.trim().replaceAll("−", "-");
      const cause = refuse(typed);
      if (!cause) set(typed);
      changed(event, cause && `${label}: ${cause}`);
    };
    const plain = { spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
    return labelled(label, el("input", { type: "text", size, ...plain, value, oninput }));
  }

  /**
   * @param {string} label @param {number} value @param {(value: number) => unknown} set
   * @param {{min?: number, max?: number, size?: number}} [range]
   */
  function integer(label, value, set, { min = INT32.min, max = INT32.max, size } = {}) {
    const refuse = (/** @type {string} */ typed) =>
      !(/^-?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) &&
      `type a whole number from ${min} to ${max}.`;
    size ??= Math.max(4, String(value).length + 1);
    return text(label, String(value), (typed) => set(Number(typed)), { refuse, size });
  }

  return { button, toggle, choice, slider, stepper, text, integer };
})();
