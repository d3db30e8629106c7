// Rounding a point to its hex cell, alone or as one step of a line.
(() => {
  /** A point has `x` and `z`, and a line has `from` and `to`. The picture is centred on `home`.
   * @typedef {{x?: string, z?: string, from?: Point, to?: Point, home: Point,
   *   step: number}} State */
  /** @typedef {{value: string, whole: number, rest: string}} Part */

  // The stage counts in twentieths of x and z, from the centre of the home cell.
  const PARTS = 20;
  const WORLD = [-150, -82, 150, 82];
  const WITHIN = [-119, -60, 119, 60];
  const CORNERS = [0, 20, 20, 10, 20, -10, 0, -20, -20, -10, -20, 10];
  const STAGES = ["q, r and s", "round down", "round up"];
  const STORIES = [
    "Its three coordinates add up to 0.",
    "Rounded down, they fall short by the sum of what is left over.",
    "Those with most left over go up, until the sum is 0 again.",
  ];
  const home = [0, 0];

  /** @type {Record<string, State>} */
  const presets = {
    "Near a tip": { x: "2/20", z: "18/20", home, step: 2 },
    "Past a tip": { x: "1/20", z: "20/20", home, step: 0 },
    "On a side": { x: "-20/20", z: "4/20", home, step: 2 },
    "On a corner": { x: "20/20", z: "-10/20", home, step: 2 },
    Line: { from: [-2, -1], to: [2, 1], home, step: 0 },
    "Along sides": { from: [0, -2], to: [-2, 2], home, step: 1 },
    "Far away": { from: [-5001, -5001], to: [-4999, -4999], home: [-5000, -5000], step: 1 },
  };

  /** @param {State} state */
  const question = ({ x, z, from, to }) =>
    from ? { op: "hex.line", from, to } : { op: "hex.locate", x, z };

  /** @param {Point} cell @param {Point} origin */
  function centreOf([q, r], [q0, r0]) {
    return [PARTS * (2 * (q - q0) + r - r0), 1.5 * PARTS * (r - r0)];
  }

  /** @param {Point} at */
  const isShown = ([x, z]) => Math.abs(x) <= WORLD[2] - PARTS && Math.abs(z) <= WORLD[3] - PARTS;

  /** The fractions of a spot on the stage. @param {Point} spot @param {Point} origin */
  function pointAt(spot, origin) {
    const [x, z] = centreOf(origin, home).map((part, axis) => `${part + spot[axis]}/${PARTS}`);
    return { x, z };
  }

  /** @param {Stage} stage @param {Point} cell @param {Point} origin @param {string} style */
  function drawCell(stage, cell, origin, style) {
    const [x, z] = centreOf(cell, origin);
    const corners = [0, 2, 4, 6, 8, 10].map((i) => [x + CORNERS[i], z + CORNERS[i + 1]]);
    if (isShown([x, z])) stage.polygon(corners, style);
  }

  /** A stage on which the cells are regular. @param {View} view */
  function regularStage(view) {
    const [wide, high] = [WORLD[2] * Math.sqrt(3), 2 * WORLD[3]];
    const scale = Math.min(320 / high, (view.width - 24) / wide);
    const side = (view.width - wide * scale) / 2;
    return view.stage(WORLD, { stretch: true, height: high * scale, margin: [side, 12, side, 12] });
  }

  /** @param {Stage} stage @param {Point} origin */
  function drawGrid(stage, origin) {
    for (let r = -2; r <= 2; r++)
      for (let q = -4; q <= 4; q++) {
        const cell = [origin[0] + q, origin[1] + r];
        drawCell(stage, cell, origin, "faint thin hollow");
        const centre = centreOf(cell, origin);
        if (isShown(centre) && cell.every((part) => Math.abs(part) < 10))
          stage.label([centre[0], centre[1] - 9], String(cell), "faint small");
      }
  }

  /** @param {View} view @param {Part[]} cube @param {Point} cell @param {number} stage */
  function showRounding(view, cube, [q, r], stage) {
    const rounded = [q, r, -q - r].map((part, axis) =>
      part > cube[axis].whole ? mark("right", `${part} ↑`) : String(part),
    );
    const rows = [
      ["Exactly", ...cube.map((part) => part.value)],
      ["Rounded down", ...cube.map((part) => String(part.whole))],
      ["Left over", ...cube.map((part) => part.rest)],
      ["The cell", ...rounded],
    ];
    view.table(["Step", "q", "r", "s"], rows.slice(0, [1, 3, 4][stage]));
  }

  /** @param {View} view @param {Stage} stage @param {State} state @param {Point} cell */
  function drawPoint(view, stage, state, cell) {
    const origin = centreOf(state.home, home);
    const at = [state.x, state.z].map((part, axis) => PARTS * toNumber(part ?? 0) - origin[axis]);
    const move = (/** @type {Point} */ spot) => Object.assign(state, pointAt(spot, state.home));
    stage.handle("The point", at, move, { style: "second", stride: 2, within: WITHIN });
    const go = (/** @type {number} */ step) => (state.step = step);
    const text = STAGES[state.step];
    view.controls(control.stepper("Step", state.step, go, { min: 0, max: 2, text }));
    const { cube } = solve({ ...question(state), op: "hex.locate/steps" });
    showRounding(view, cube, cell, state.step);
    const answer = `The point x = ${state.x}, z = ${state.z} is in the cell [${cell}].`;
    view.describe(`${answer} ${STORIES[state.step]}`);
  }

  /** @param {View} view @param {Stage} stage @param {State} state @param {Point[]} cells */
  function drawLine(view, stage, state, cells) {
    const max = cells.length - 1;
    const step = Math.min(state.step, max);
    const ends = [cells[0], cells[max]].map((cell) => centreOf(cell, state.home));
    drawCell(stage, cells[step], state.home, "first strong");
    stage.line(ends, "ink thin");
    cells.forEach((_, index) => {
      const at = ends[0].map((part, axis) => part + ((ends[1][axis] - part) * index) / (max || 1));
      stage.dot(at, "second", index === step ? 6 : 3);
    });
    /** @type {const} */ (["from", "to"]).forEach((name, index) => {
      const move = (/** @type {Point} */ spot) => {
        const { cell } = solve({ op: "hex.locate", ...pointAt(spot, home) });
        state[name] = state.home.map((part, axis) => part + cell[axis]);
      };
      const options = { stride: 2 * PARTS, within: WITHIN };
      stage.handle(index ? "End of the line" : "Start of the line", ends[index], move, options);
    });
    const go = (/** @type {number} */ chosen) => (state.step = chosen);
    view.controls(control.stepper("Point", step, go, { min: 0, max, text: `${step}/${max}` }));
    const { cube } = solve({ ...question(state), op: "hex.line/steps", step });
    showRounding(view, cube, cells[step], 2);
    const listed = cells.map((cell) => `[${cell}]`).join(" ");
    view.describe(`The line is ${listed}. Point ${step} is in [${cells[step]}].`);
  }

  /** The chosen code's cells, if it answers this kind of question.
   * @param {View} view @param {Stage} stage @param {State} state @returns {Point[] | undefined} */
  function mistakenCells(view, stage, state) {
    if (!view.mistake) return undefined;
    if (/^axial-(line|distance)\//.test(view.mistake) !== !!state.from) {
      view.verdict(true, `This code is for a ${state.from ? "point" : "line"}. Choose one above.`);
      return undefined;
    }
    if (!state.from)
      view.shadeDifference(stage, (spot) => ({ op: "hex.locate", ...pointAt(spot, state.home) }), {
        pixels: 5,
      });
    const answer = view.tryMistake(question(state));
    return answer ? (answer.cells ?? [answer.cell]) : undefined;
  }

  liveFigure("hex-rounding", {
    invitation: "Drag the point over sides and corners, and step through. Then try a line.",
    presets,
    mistakes: [
      "axial-round/each-alone",
      "axial-round/repairs-least",
      "axial-round/away-from-zero",
      "axial-nearer/square-units",
      "axial-line/nudge",
      "axial-line/no-rule",
    ],
    exercises: ["axial-distance", "axial-offset", "axial-round", "axial-line", "axial-nearer"],
    question,
    stateOf({ x, z, from, to }) {
      if (!from) {
        const { cell } = solve({ op: "hex.locate", x, z });
        const near = cell.every((/** @type {number} */ part) => Math.abs(part) < 100);
        return near ? { x: String(x), z: String(z), home: cell, step: 2 } : null;
      }
      const middle = [0, 1].map((axis) => Math.round((from[axis] + to[axis]) / 2));
      const fits = [from, to].every((cell) => isShown(centreOf(cell, middle)));
      const clear = middle.every((part) => Math.abs(part) < INT32.max - 5);
      return fits && clear ? { from, to, home: middle, step: 0 } : null;
    },
    draw(view, state) {
      const answer = solve(question(state));
      /** @type {Point[]} */
      const cells = answer.cells ?? [answer.cell];
      const stage = regularStage(view);
      const given = mistakenCells(view, stage, state) ?? [];
      drawGrid(stage, state.home);
      for (const cell of cells) drawCell(stage, cell, state.home, "first");
      for (const cell of given)
        if (!cells.some((right) => String(right) === String(cell)))
          drawCell(stage, cell, state.home, "wrong dashed hollow");
      if (state.from) drawLine(view, stage, state, cells);
      else drawPoint(view, stage, state, cells[0]);
    },
  });
})();
