// A picture in world coordinates, y up. It is laid out in real pixels, so that labels
// and handles keep their size on a phone. Styles are the words of oracle/picture/svg.h.
/* exported Stage */

/** @typedef {number[]} Point [x, y] */
/** @typedef {number[]} Box [x1, y1, x2, y2] */
/**
 * @typedef {object} StageOptions
 * @property {number} [height] the most pixels that the world may fill; 380 by default
 * @property {boolean} [stretch] fill that height and the width, at two scales
 * @property {number[]} [margin] pixels at the left, top, right and bottom
 */

class Stage {
  /** @param {number} width @param {Box} world @param {StageOptions} options */
  constructor(width, world, { height = 380, stretch = false, margin = [34, 16, 16, 28] }) {
    const [left, top, right, bottom] = margin;
    const size = [world[2] - world[0], world[3] - world[1]];
    const fit = [(width - left - right) / size[0], height / size[1]];
    this.world = world;
    this.scale = stretch ? fit : fit.map(() => Math.min(...fit));
    this.origin = [(width + left - right - size[0] * this.scale[0]) / 2, top];
    this.width = width;
    this.height = Math.round(top + size[1] * this.scale[1] + bottom);
    /** @type {Record<"shapes" | "labels" | "areas" | "knobs", Part[]>} */
    this.layers = { shapes: [], labels: [], areas: [], knobs: [] };
    /** @type {Handle[]} */
    this.handles = [];
  }

  /** @param {Point} point @returns {Point} */
  toPixels([x, y]) {
    const across = this.origin[0] + (x - this.world[0]) * this.scale[0];
    const down = this.origin[1] + (this.world[3] - y) * this.scale[1];
    return [Math.round(across * 100) / 100, Math.round(down * 100) / 100];
  }

  /** @param {Point} pixels @returns {Point} */
  toWorld([across, down]) {
    return [
      this.world[0] + (across - this.origin[0]) / this.scale[0],
      this.world[3] - (down - this.origin[1]) / this.scale[1],
    ];
  }

  /** The attributes of an SVG rect. @param {Box} box @param {number} spare in pixels */
  rectangle([x1, y1, x2, y2], spare) {
    const [left, top] = this.toPixels([x1, y2]);
    const [right, bottom] = this.toPixels([x2, y1]);
    const [width, height] = [right - left + 2 * spare, bottom - top + 2 * spare];
    return { x: left - spare, y: top - spare, width, height };
  }

  /** @param {Point[]} points */
  trace(points) {
    return `M${points.map((point) => this.toPixels(point)).join("L")}`;
  }

  /** Any SVG element, in pixels. @param {string} tag @param {Attributes} attributes */
  add(tag, attributes) {
    this.layers.shapes.push(el(tag, attributes));
  }

  /** @param {Point[]} points two or more @param {string} style */
  line(points, style = "") {
    this.add("path", { class: `shape hollow ${style}`, d: this.trace(points) });
  }

  /** @param {Point} from @param {Point} to @param {string} style */
  arrow(from, to, style = "") {
    const [[x1, y1], [x, y]] = [this.toPixels(from), this.toPixels(to)];
    const degrees = (Math.atan2(y - y1, x - x1) * 180) / Math.PI;
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    this.line([from, to], style);
    this.add("path", { class: `shape solid ${style}`, d: "M0 0L-8 3.5V-3.5Z", transform });
  }

  /** @param {Point[]} corners @param {string} style */
  polygon(corners, style = "") {
    this.add("path", { class: `shape ${style}`, d: `${this.trace(corners)}Z` });
  }

  /** It shows even with no width or height. @param {Box} box @param {string} style */
  box([x1, y1, x2, y2], style = "") {
    this.polygon(
      [
        [x1, y1],
        [x2, y1],
        [x2, y2],
        [x1, y2],
      ],
      style,
    );
  }

  /** @param {Point} at @param {string} style @param {number} radius in pixels */
  dot(at, style = "", radius = 4) {
    const [cx, cy] = this.toPixels(at);
    this.add("circle", { class: `shape solid ${style}`, cx, cy, r: radius });
  }

  /**
   * @param {Point} at @param {string | number} words @param {string} style
   * @param {Point} nudge in pixels, y down
   */
  label(at, words, style = "", nudge = [0, 0]) {
    const [x, y] = this.toPixels(at);
    this.layers.labels.push(el("text", { class: style, x: x + nudge[0], y: y + nudge[1] }, words));
  }

  /** Faint lines at round whole numbers, labelled to the left and below. */
  grid() {
    const [x1, y1, x2, y2] = this.world;
    const digits = Math.max(...this.world.map((edge) => String(Math.round(edge)).length));
    for (const x of this.roundNumbers(0, 12))
      this.line(
        [
          [x, y1],
          [x, y2],
        ],
        "grid",
      );
    for (const y of this.roundNumbers(1, 12))
      this.line(
        [
          [x1, y],
          [x2, y],
        ],
        "grid",
      );
    for (const x of this.roundNumbers(0, 14 + 8 * digits))
      this.label([x, y1], x, "faint small", [0, 16]);
    for (const y of this.roundNumbers(1, 26)) this.label([x1, y], y, "faint small end", [-9, 0]);
  }

  /** @param {number} axis @param {number} pixels the least between two of them */
  roundNumbers(axis, pixels) {
    const least = Math.max(1, pixels / this.scale[axis]);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
    const first = Math.ceil(this.world[axis] / step);
    const length = Math.floor(this.world[axis + 2] / step) - first + 1;
    return Array.from({ length }, (_, index) => (first + index) * step);
  }

  /**
   * Tints the world in square cells.
   * @param {number} pixels the side of a cell
   * @param {(centres: Point[]) => string[]} stylesOf a style for each, or "" for none
   */
  shade(pixels, stylesOf) {
    const { x, y, width, height } = this.rectangle(this.world, 0);
    const [columns, rows] = [Math.ceil(width / pixels), Math.ceil(height / pixels)];
    const [wide, high] = [width / columns, height / rows];
    const corners = Array.from({ length: columns * rows }, (_, index) => [
      x + (index % columns) * wide,
      y + Math.floor(index / columns) * high,
    ]);
    const styles = stylesOf(
      corners.map(([left, top]) => this.toWorld([left + wide / 2, top + high / 2])),
    );
    /** @type {Map<string, string>} */
    const paths = new Map();
    for (let start = 0, end = 1; start < corners.length; end++) {
      if (end % columns && styles[end] === styles[start]) continue;
      const run = (end - start) * wide;
      paths.set(
        styles[start],
        `${paths.get(styles[start]) ?? ""}M${corners[start]}h${run}v${high}h${-run}z`,
      );
      start = end;
    }
    for (const [style, d] of paths) if (style) this.add("path", { class: `shade ${style}`, d });
  }

  /**
   * @param {string} name unique on this stage, and read aloud @param {Point} at
   * @param {(to: Point) => unknown} move @param {HandleOptions} options
   */
  handle(name, at, move, options = {}) {
    this.layers[options.area ? "areas" : "knobs"].push(handlePart(this, name, at, move, options));
  }

  /** @param {string} description */
  part(description) {
    const { shapes, labels, areas, knobs } = this.layers;
    const picture = el(
      "g",
      { role: "img", "aria-label": description },
      el("g", {}, shapes),
      el("g", {}, labels),
    );
    const size = { width: this.width, height: this.height };
    return el("svg", { class: "stage", ...size }, picture, el("g", {}, areas), el("g", {}, knobs));
  }
}
