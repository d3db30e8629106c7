// A ray's walk, one race at a time.
(() => {
  /** A `step` of null is the last.
   * @typedef {{from: Point, to: Point, size: number, touching: boolean, step: number | null,
   *   world: Box}} State */
  /** @typedef {{tile: Point, column: number[], row: number[]}} Step */

  const MOST_TILES = 24;
  const plain = { size: 4, touching: false, step: null, world: [-4, -4, 28, 16] };

  /** @type {Record<string, State>} */
  const presets = {
    Ordinary: { ...plain, from: [1, 1], to: [25, 10] },
    "Step by step": { ...plain, from: [1, 1], to: [14, 6], step: 0 },
    "Corners, rising": { ...plain, from: [2, 2], to: [14, 14] },
    "Corners, falling": { ...plain, from: [2, 14], to: [26, 6] },
    "Along a line": { ...plain, from: [20, 8], to: [0, 8] },
    "From a line": { ...plain, from: [20, 5], to: [9, 10] },
    "Below zero": { ...plain, from: [-3, -1], to: [10, 7] },
  };

  /** @param {State} state */
  const question = ({ from, to, size, touching }) => ({ op: "grid.ray", from, to, size, touching });

  /** @param {Point} tile @param {number} size */
  const square = ([x, y], size) => [x * size, y * size, (x + 1) * size, (y + 1) * size];

  /** @param {Stage} stage @param {State} state */
  function drawGrid(stage, { size, world: [x1, y1, x2, y2] }) {
    const roomy = String(x2).length < 5 && String(x1).length < 5;
    for (let x = x1; x <= x2; x += size) {
      stage.box([x, y1, x, y2], "faint thin");
      if (roomy) stage.label([x, y1], x, "faint small", [0, 16]);
    }
    for (let y = y1; y <= y2; y += size) {
      stage.box([x1, y, x2, y], "faint thin");
      if (roomy) stage.label([x1, y], y, "faint small end", [-9, 0]);
    }
  }

  /** Marks where the ray meets the next line on one axis, if it gets that far.
   * @param {Stage} stage @param {State} state @param {number[]} time @param {string} style */
  function drawCrossing(stage, { from, to }, [gap, run], style) {
    if (!run || gap > run) return;
    const at = from.map((start, axis) => start + ((to[axis] - start) * gap) / run);
    stage.dot(at, style, style === "second" ? 7 : 4);
  }

  /** @param {Step} now @param {Step | undefined} next */
  function tellRace(now, next) {
    if (!next) return ["This tile holds the end, so the walk stops."];
    const time = (/** @type {number[]} */ [gap, run]) => (run ? `at ${gap}/${run}` : "never");
    const [across, up] = [0, 1].map((axis) => next.tile[axis] !== now.tile[axis]);
    const winner = across ? "The column is first" : "The row is first";
    return [
      mark("second", `The next column comes ${time(now.column)}`),
      ", and ",
      mark("right", `the next row ${time(now.row)}`),
      `. ${across && up ? "Both change at once" : winner}.`,
    ];
  }

  /** @param {Stage} stage @param {Point[]} tiles @param {Point[]} given @param {number} size */
  function drawDifference(stage, tiles, given, size) {
    const lacks = (/** @type {Point[]} */ list, /** @type {Point} */ tile) =>
      !list.some((other) => String(other) === String(tile));
    const [x1, y1, x2, y2] = stage.world.map((edge) => edge / size);
    for (const tile of tiles) if (lacks(given, tile)) stage.box(square(tile, size), "wrong strong");
    for (const [x, y] of given)
      if (lacks(tiles, [x, y]) && x >= x1 && x < x2 && y >= y1 && y < y2)
        stage.box(square([x, y], size), "wrong dashed hollow");
  }

  liveFigure("ray-walk", {
    invitation: "Drag the ends of the ray, and step through its tiles. Try going through a corner.",
    presets,
    mistakes: [
      "ray-walk/samples",
      "ray-walk/bresenham",
      "ray-walk/x-first",
      "ray-walk/diagonal",
      "ray-walk/drift",
      "ray-walk/truncation",
      "ray-walk/one-too-many",
      "ray-walk/leaves-late",
    ],
    exercises: ["ray-gap", "ray-sooner", "ray-walk", "ray-touches"],
    question,
    stateOf({ from, to, size, touching = false }) {
      const edge = (/** @type {number} */ pixel, /** @type {number} */ spare) =>
        (Math.floor(pixel / size) + spare) * size;
      const low = [0, 1].map((axis) => edge(Math.min(from[axis], to[axis]), -1));
      const high = [0, 1].map((axis) => edge(Math.max(from[axis], to[axis]), 2));
      if (Math.max(high[0] - low[0], high[1] - low[1]) > MOST_TILES * size) return null;
      return { from, to, size, touching, step: null, world: [...low, ...high] };
    },
    draw(view, state) {
      const { from, to, size, touching, world } = state;
      /** @type {Point[]} */
      const tiles = solve(question(state)).tiles;
      const step = Math.min(state.step ?? tiles.length, tiles.length - 1);
      const stage = view.stage(world, { height: 360 });
      drawGrid(stage, state);
      tiles.slice(0, step + 1).forEach((tile, index) => {
        const box = square(tile, size);
        stage.box(box, index === step ? "first strong" : "first thin");
        stage.label([box[0], box[3]], index + 1, "first small", [10, 11]);
      });
      // Each exercise answers for one rule only, and is compared under that one.
      const asked = { ...question(state), touching: !!view.mistake?.startsWith("ray-touches/") };
      const given = view.tryMistake(asked)?.tiles;
      if (given) drawDifference(stage, solve(asked).tiles, given, size);
      stage.arrow(from, to, "ink");

      const within = [world[0] + 1, world[1] + 1, world[2] - 1, world[3] - 1];
      stage.handle("Start of the ray", from, (at) => (state.from = at), { within });
      stage.handle("End of the ray", to, (at) => (state.to = at), { within });
      const last = tiles.length - 1;
      const go = (/** @type {number} */ chosen) => (state.step = chosen === last ? null : chosen);
      const text = `${step + 1} of ${last + 1}`;
      view.controls(control.stepper("Tile", step, go, { min: 0, max: last, text }));
      view.controls(control.toggle("Touching counts", touching, (on) => (state.touching = on)));
      if (touching) {
        view.note("Tiles are closed squares now, and come in the order first touched.");
      } else {
        /** @type {Step[]} */
        const steps = solve({ op: "grid.ray/steps", from, to, size }).steps;
        if (step < last) drawCrossing(stage, state, steps[step].column, "second");
        if (step < last) drawCrossing(stage, state, steps[step].row, "right");
        view.note(...tellRace(steps[step], steps[step + 1]));
      }
      const listed = tiles.map((tile) => `[${tile}]`).join(" ");
      const ray = `The ray from (${from.join(", ")}) to (${to.join(", ")})`;
      const now = step < last ? ` The walk is at [${tiles[step]}].` : "";
      view.describe(`${ray} ${touching ? "touches" : "meets"} ${listed}.${now}`);
    },
  });
})();
