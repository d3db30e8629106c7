// Paints what the C says is there. It is night in both of the book's themes.
/* exported GamePainter */

class GamePainter {
  static COLOUR = {
    sky: ["#141a33", "#33305a"],
    skyline: "#1d2142",
    stone: "#454f78",
    seam: "#323a5e",
    edge: "#93a0d6",
    glass: "#9fe6ff",
    player: "#6db7ff",
    tired: "#5683b8",
    gem: "#ffc857",
    right: "#5fe39a",
    wrong: "#ff6b78",
    ink: "#f3f1ff",
    shade: "#0d1020",
  };
  static TRAIL = 7;

  /** @param {HTMLCanvasElement} canvas @param {Answer} level */
  constructor(canvas, level) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.level = level;
    const corners = new Set(level.stone.map((/** @type {Box} */ [x, y]) => `${x},${y}`));
    /** What never moves, as one path for each colour. */
    this.fixed = { seam: new Path2D(), stone: new Path2D(), edge: new Path2D() };
    for (const [x, y, , top] of level.stone) {
      const side = top - y;
      this.fixed.seam.rect(x, y, side, side);
      this.fixed.stone.rect(x + 2, y + 2, side - 4, side - 4);
      if (!corners.has(`${x},${top}`)) this.fixed.edge.rect(x + 1, top - 6, side - 2, 6);
    }
    this.still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    /** @type {Box[]} */
    this.trail = [];
    this.centre = 0;
    this.scale = 1;
    /** How squashed the player is by a landing, and how red the screen by a catch. */
    this.glow = { squash: 0, flash: 0 };
  }

  /** Once a frame. @param {Answer} before @param {Answer} scene */
  follow(before, scene) {
    this.trail = [...this.trail.slice(1 - GamePainter.TRAIL), before.box];
    this.centre += (scene.box[0] + 90 * scene.facing - this.centre) / 12;
    const landing = scene.speed[1] === 0 ? -before.speed[1] / 70 : 0;
    this.glow.squash = Math.max(landing, this.glow.squash * 0.8);
    this.glow.flash = scene.caught > before.caught ? 0.5 : this.glow.flash * 0.9;
    if (scene.caught > before.caught) this.trail = [];
  }

  reset() {
    Object.assign(this, { trail: [], centre: 0, glow: { squash: 0, flash: 0 } });
  }

  /** @param {string} colour @param {number} alpha @param {() => void} shapes */
  with(colour, alpha, shapes) {
    this.pen.save();
    Object.assign(this.pen, { fillStyle: colour, strokeStyle: colour, globalAlpha: alpha });
    this.pen.lineWidth = 2 / this.scale;
    shapes();
    this.pen.restore();
  }

  /** @param {Point[]} points */
  path(points) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
  }

  /** @param {Box} box */
  rect([x1, y1, x2, y2], radius = 0) {
    this.pen.beginPath();
    this.pen.roundRect(x1, y1, x2 - x1, y2 - y1, radius);
  }

  /** @param {Box} box @param {string} colour */
  fill(box, colour, alpha = 1, radius = 0) {
    this.with(colour, alpha, () => (this.rect(box, radius), this.pen.fill()));
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  dot([x, y], radius, colour, alpha = 1) {
    this.fill([x - radius, y - radius, x + radius, y + radius], colour, alpha, radius);
  }

  /** @param {Point[]} points @param {string} colour */
  line(points, colour, alpha = 1, dashed = false) {
    this.with(colour, alpha, () => {
      this.pen.setLineDash(dashed ? [5 / this.scale, 5 / this.scale] : []);
      this.path(points);
      this.pen.stroke();
    });
  }

  /** @param {Point[]} points @param {string} colour */
  polygon(points, colour, alpha = 1) {
    this.with(colour, alpha, () => (this.path(points), this.pen.fill()));
  }

  /** @param {string} words @param {Point} at @param {CanvasTextAlign} align */
  text(words, [x, y], align, size = 13, colour = GamePainter.COLOUR.ink) {
    const font = `600 ${size}px system-ui, sans-serif`;
    this.with(colour, 1, () =>
      Object.assign(this.pen, { font, textAlign: align }).fillText(words, x, y),
    );
  }

  /** @param {Point} size in pixels */
  backdrop([width, height]) {
    const { sky, skyline, ink } = GamePainter.COLOUR;
    const fade = this.pen.createLinearGradient(0, 0, 0, height);
    sky.forEach((colour, index) => fade.addColorStop(index, colour));
    this.pen.fillStyle = fade;
    this.pen.fillRect(0, 0, width, height);
    const drift = this.still ? 0 : this.centre / 12;
    for (let i = 0; i < 40; i++) {
      this.dot(
        [((i * i * 97) % 1100) - drift / 3, ((i * i * 31) % 53) * (height / 100)],
        1,
        ink,
        0.35,
      );
      const x = i * 46 - drift;
      this.fill([x, height * (0.5 + ((i * i * 7) % 11) / 40), x + 40, height], skyline, 0.7);
    }
  }

  /** @param {Answer} guard @param {boolean} alarmed */
  guard({ eye, gaze, alert, light }, alarmed) {
    const { wrong, gem, ink, shade } = GamePainter.COLOUR;
    const [x, y] = eye;
    const colour = alert || alarmed ? wrong : gem;
    const beam = this.pen.createRadialGradient(x, y, 0, x, y, 520);
    beam.addColorStop(0, `${colour}90`);
    beam.addColorStop(1, `${colour}28`);
    this.pen.fillStyle = beam;
    this.path([eye, ...light]);
    this.pen.fill();
    this.fill([x - 42, y + 24, x + 42, y + 30], ink, 0.6, 3);
    this.fill([x - 28, y - 20, x + 28, y + 22], "#c9cde6", 1, 18);
    this.dot([x + gaze[0] / 2, y - 5], 14, shade);
    this.dot([x + gaze[0] / 1.7, y - 7], 8, colour);
  }

  /** @param {Answer} scene */
  player({ box, speed, facing, rested }) {
    const { player, tired, ink, shade } = GamePainter.COLOUR;
    this.trail.forEach((old, index) => {
      const next = this.trail[index + 1] ?? box;
      if (Math.abs(next[0] - old[0]) > 20) this.fill(old, player, 0.07 * (index + 1), 10);
    });
    const [x1, y1, x2, y2] = box;
    const squash = this.still ? 0 : this.glow.squash - Math.max(0, speed[1]) / 150;
    const [spread, top] = [squash * 14, y2 - squash * (y2 - y1)];
    this.fill([x1 - spread, y1, x2 + spread, top], rested ? player : tired, 1, 8);
    for (const side of [-8, 8]) {
      const x = (x1 + x2) / 2 + side + 5 * facing;
      this.dot([x, top - 18], 7, ink);
      this.dot([x + 2 * facing, top - 18], 3.5, shade);
    }
  }

  /** @param {Answer} scene */
  world(scene) {
    const { seam, glass, gem, right, ink } = GamePainter.COLOUR;
    const beat = this.still ? 0 : Math.sin(scene.frames / 18);
    const [wide] = this.level.size;
    this.fill([-wide, -wide, 2 * wide, 0], seam);
    for (const route of this.level.routes) this.line(route, ink, 0.16, true);
    this.polygon(this.level.gate, right, 0.35 + 0.1 * beat);
    this.line([...this.level.gate, this.level.gate[0]], right);
    for (const guard of scene.guards) this.guard(guard, scene.alarm > 0);
    for (const part of /** @type {const} */ (["seam", "stone", "edge"]))
      this.with(GamePainter.COLOUR[part], 1, () => this.pen.fill(this.fixed[part]));
    for (const pane of this.level.glass) this.fill(pane, glass, 0.8);
    for (const { at, taken } of scene.gems) {
      const [x, y] = [at[0], at[1] + (taken ? 0 : 4 * beat)];
      if (!taken) this.dot([x, y], 30, gem, 0.14);
      const corners = [
        [x - 14, y],
        [x, y + 20],
        [x + 14, y],
        [x, y - 20],
      ];
      this.polygon(corners, gem, taken ? 0.2 : 1);
    }
    this.player(scene);
  }

  /** @param {Answer} scene @param {Point} size @param {string[]} banner */
  dashboard(scene, [width, height], [title, subtitle]) {
    const { wrong, shade, gem } = GamePainter.COLOUR;
    this.fill([0, 0, width, height], wrong, this.still ? 0 : this.glow.flash);
    this.fill([0, 0, width, 26], shade, 0.75);
    this.fill([0, 26, (width * scene.alarm) / 100, 31], wrong);
    const gems = scene.gems.filter((/** @type {Answer} */ it) => it.taken).length;
    this.text(`◆ ${gems} of ${scene.gems.length}`, [10, 18], "left", 13, gem);
    this.text(
      `caught ${scene.caught}    ${(scene.frames / 60).toFixed(1)} s`,
      [width - 10, 18],
      "right",
    );
    if (!title) return;
    this.fill([0, height * 0.3 - 34, width, height * 0.3 + 36], shade, 0.8);
    this.text(title, [width / 2, height * 0.3 - 4], "center", 22);
    this.text(subtitle, [width / 2, height * 0.3 + 20], "center");
  }

  /**
   * What an answer looks like: boxes, and lines through points.
   * @param {Question} question @param {Answer} answer @returns {{boxes: Box[], line: Point[]}}
   */
  static shapesOf({ op, box, from, to, size, point, polygon }, answer) {
    if (answer.error) return { boxes: [], line: [] };
    const around = (/** @type {Point} */ [x, y]) => [x - 12, y - 12, x + 12, y + 12];
    if (op === "box.slide") {
      const end = box.map(
        (/** @type {number} */ it, /** @type {number} */ i) => it + answer.moved[i % 2],
      );
      return { boxes: [end], line: [box, end] };
    }
    if (op === "grid.ray") {
      const square = (/** @type {Point} */ [x, y]) =>
        [x, y, x, y].map((it, i) => (Number(it) + Number(i > 1)) * size);
      return { boxes: answer.tiles.map(square), line: [from, to] };
    }
    if (op === "route.closest")
      return {
        boxes: [around(answer.point.map(toNumber))],
        line: [point, answer.point.map(toNumber)],
      };
    return {
      boxes: [around(point)],
      line: answer.where === "outside" ? [] : [...polygon, polygon[0]],
    };
  }

  /**
   * Points the camera at the subject, close up, or if there is none at the player.
   * @param {Point} size @param {Point[]} subject
   */
  aim([width, height], subject) {
    const [wide, high] = this.level.size;
    const near = subject.filter(([x, y]) => x >= 0 && x <= wide && y >= 0 && y <= high);
    const [[x1, x2], [y1, y2]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((pick) => pick(...near.map((point) => point[axis]))),
    );
    this.scale = near.length
      ? Math.min(width / (x2 - x1 + 200), height / (y2 - y1 + 200))
      : height / high;
    const half = width / this.scale / 2;
    const x = near.length ? (x1 + x2) / 2 : Math.max(half, Math.min(wide - half, this.centre));
    const y = near.length ? (y1 + y2) / 2 : high / 2;
    this.pen.transform(
      this.scale,
      0,
      0,
      -this.scale,
      width / 2 - x * this.scale,
      height / 2 + y * this.scale,
    );
  }

  /** @param {Answer} scene @param {Difference | null} difference @param {string[]} banner */
  paint(scene, difference, banner) {
    const { right, wrong } = GamePainter.COLOUR;
    const size = [this.canvas.clientWidth, this.canvas.clientHeight];
    const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.backdrop(size);
    const both = difference
      ? [difference.truth, difference.answer].map((it) =>
          GamePainter.shapesOf(difference.question, it),
        )
      : [];
    const subject = both.flatMap(({ boxes, line }) => [
      ...line,
      ...boxes,
      ...boxes.map((it) => it.slice(2)),
    ]);
    this.pen.save();
    this.aim(size, subject);
    this.world(scene);
    both.forEach(({ boxes, line }, isWrong) => {
      const colour = isWrong ? wrong : right;
      for (const [x1, y1, x2, y2] of boxes) {
        if (!isWrong) this.fill([x1, y1, x2, y2], colour, 0.3);
        this.line(
          [
            [x1, y1],
            [x2, y1],
            [x2, y2],
            [x1, y2],
            [x1, y1],
          ],
          colour,
          1,
          Boolean(isWrong),
        );
      }
      this.line(line, colour, 1, Boolean(isWrong));
    });
    this.pen.restore();
    this.scale = 1;
    this.dashboard(scene, size, banner);
  }
}
