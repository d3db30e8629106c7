// Something on a stage that a mouse, a finger or the arrow keys can move.
/* exported handlePart */

/**
 * @typedef {object} HandleOptions
 * @property {string} [style] its colour
 * @property {number} [step] what it snaps to; 1 by default
 * @property {number} [stride] how far an arrow key moves it; `step` by default
 * @property {Box} [area] drag by this whole box, not by a knob
 * @property {Box} [within] where it may go; the stage's world by default
 */

/** From the pointer to the handle, while it is held. @type {WeakMap<Element, Point>} */
const grips = new WeakMap();

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Stage} stage @param {Point} at @param {Box | undefined} area */
function handleShapes(stage, at, area) {
  if (area) return [el("rect", { class: "reach", ...stage.rectangle(area, 8) })];
  const [cx, cy] = stage.toPixels(at);
  return [
    el("circle", { class: "reach", cx, cy, r: 18 }),
    el("circle", { class: "knob", cx, cy, r: 6 }),
  ];
}

/**
 * @param {Stage} stage @param {string} name @param {Point} at
 * @param {(to: Point) => unknown} move @param {HandleOptions} options
 */
function handlePart(stage, name, at, move, options) {
  const { style = "ink", step = 1, stride = step, area, within = stage.world } = options;
  const snap = (/** @type {number} */ value, /** @type {number} */ axis) => {
    const least = Math.ceil(Math.max(within[axis], INT32.min) / step);
    const most = Math.floor(Math.min(within[axis + 2], INT32.max) / step);
    return Math.min(most, Math.max(least, Math.round(value / step))) * step + 0;
  };
  const moveTo = (/** @type {Event} */ event, /** @type {Point} */ [x, y]) => {
    const to = [snap(x, 0), snap(y, 1)];
    if (to[0] === at[0] && to[1] === at[1]) return;
    move(to);
    changed(event);
  };
  const pointer = (/** @type {any} */ event) => {
    const frame = event.currentTarget.ownerSVGElement.getBoundingClientRect();
    return stage.toWorld([event.clientX - frame.left, event.clientY - frame.top]);
  };

  const onpointerdown = (/** @type {any} */ event) => {
    const [x, y] = pointer(event);
    grips.set(event.currentTarget, [at[0] - x, at[1] - y]);
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const onpointermove = (/** @type {any} */ event) => {
    const grip = grips.get(event.currentTarget);
    if (!grip || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [x, y] = pointer(event);
    moveTo(event, [x + grip[0], y + grip[1]]);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const far = event.shiftKey ? 5 * stride : stride;
    moveTo(event, [at[0] + arrow[0] * far, at[1] + arrow[1] * far]);
  };

  const spoken = {
    role: "application",
    "aria-roledescription": "handle",
    "aria-label": `${name}${step < 1 ? "" : `, at ${at[0]}, ${at[1]}`}. The arrow keys move it.`,
  };
  const handlers = { onpointerdown, onpointermove, onkeydown };
  const attributes = { key: name, class: `handle ${style}`, tabindex: 0, ...spoken, ...handlers };
  return el("g", attributes, handleShapes(stage, at, area));
}
