// Something on a stage that a mouse, a finger or the arrow keys can move.
/* exported handlePart */

/**
 * @typedef {object} HandleOptions
 * @property {string} [style] its colour
 * @property {number} [step] what it snaps to; 1 by default
 * @property {number} [stride] how far an arrow key moves it; `step` by default
 * @property {(way: Point, shift: boolean) => unknown} [arrow] what an arrow key does instead
 * @property {string} [keys] a sentence that says so, to be read aloud
 * @property {Box} [area] drag by this whole box, not by a knob
 * @property {Box} [within] where it may go; the stage's world by default
 */

/** @typedef {{at: Point, area?: Box, name: string, part: Part}} Handle */

const KNOB_REACH = 18;
const AREA_REACH = 8;
const TAP_SLACK = 4; // all in pixels

/**
 * While a handle is held: from the pointer to it, and where the pointer came down.
 * @type {WeakMap<Element, {offset: Point, from: Point, dragged: boolean}>}
 */
const grips = new WeakMap();

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Stage} stage @param {Point} at @param {Box | undefined} area */
function handleShapes(stage, at, area) {
  if (area) return [el("rect", { class: "reach", ...stage.rectangle(area, AREA_REACH) })];
  const [cx, cy] = stage.toPixels(at);
  return [
    el("circle", { class: "reach", cx, cy, r: KNOB_REACH }),
    el("circle", { class: "knob", cx, cy, r: 6 }),
  ];
}

/**
 * The handles within reach of a pixel: the nearest knobs, then the smallest areas, then
 * the topmost. @param {Stage} stage @param {Point} pixel
 */
function handlesAt(stage, [across, down]) {
  const remoteness = (/** @type {Handle} */ { at, area }) => {
    if (!area) {
      const [x, y] = stage.toPixels(at);
      const distance = Math.hypot(x - across, y - down);
      return distance <= KNOB_REACH ? distance : Infinity;
    }
    const { x, y, width, height } = stage.rectangle(area, AREA_REACH);
    const inside = across >= x && across <= x + width && down >= y && down <= y + height;
    return inside ? KNOB_REACH + width * height : Infinity;
  };
  const near = stage.handles.filter((handle) => remoteness(handle) < Infinity);
  return near.reverse().sort((a, b) => remoteness(a) - remoteness(b));
}

/** @param {Handle} handle */
const isPicked = ({ part }) => part.dom.hasAttribute("data-picked");

/** A tap picks, in turn, each of the handles under it. @param {Event} event @param {Stage} stage @param {Handle[]} rivals */
function pickNext(event, stage, rivals) {
  const index = (rivals.findIndex(isPicked) + 1) % rivals.length;
  const picked = rivals.length > 1 ? rivals[index] : undefined;
  for (const handle of stage.handles)
    handle.part.dom.toggleAttribute("data-picked", handle === picked);
  if (!picked) return;
  picked.part.dom.focus({ preventScroll: true });
  const which = `${picked.name} is picked, ${index + 1} of ${rivals.length} here`;
  notify(event, `${which}. Drag it, or click again for the next.`);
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
  const pixel = (/** @type {any} */ event) => {
    const frame = event.currentTarget.ownerSVGElement.getBoundingClientRect();
    return [event.clientX - frame.left, event.clientY - frame.top];
  };

  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    const from = pixel(event);
    const rivals = handlesAt(stage, from);
    const held = rivals.find(isPicked) ?? rivals[0] ?? self;
    const [x, y] = stage.toWorld(from);
    grips.set(held.part.dom, { offset: [held.at[0] - x, held.at[1] - y], from, dragged: false });
    held.part.dom.setPointerCapture(event.pointerId);
    held.part.dom.focus({ preventScroll: true, focusVisible: false });
  };
  const onpointermove = (/** @type {any} */ event) => {
    const grip = grips.get(event.currentTarget);
    if (!grip || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const now = pixel(event);
    grip.dragged ||= Math.hypot(now[0] - grip.from[0], now[1] - grip.from[1]) > TAP_SLACK;
    const [x, y] = stage.toWorld(now);
    moveTo(event, [x + grip.offset[0], y + grip.offset[1]]);
  };
  const onpointerup = (/** @type {any} */ event) => {
    const grip = grips.get(event.currentTarget);
    grips.delete(event.currentTarget);
    if (grip) pickNext(event, stage, grip.dragged ? [] : handlesAt(stage, grip.from));
  };
  // The focus would go to the topmost handle, which may not be the one that is held.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (options.arrow) {
      options.arrow(arrow, event.shiftKey);
      return changed(event);
    }
    const far = event.shiftKey ? 5 * stride : stride;
    moveTo(event, [at[0] + arrow[0] * far, at[1] + arrow[1] * far]);
  };

  const { keys = "The arrow keys move it." } = options;
  const spoken = {
    role: "application",
    "aria-roledescription": "handle",
    "aria-label": `${name}${step < 1 ? "" : `, at ${at[0]}, ${at[1]}`}. ${keys}`,
  };
  const handlers = { onpointerdown, onpointermove, onpointerup, onmousedown, onkeydown };
  const attributes = { key: name, class: `handle ${style}`, tabindex: 0, ...spoken, ...handlers };
  const self = { name, at, area, part: el("g", attributes, handleShapes(stage, at, area)) };
  stage.handles.push(self);
  return self.part;
}
