// The winding number, added up one edge at a time.
(() => {
  /** @typedef {{polygon: Point[], point: Point, step: number | null, world: Box}} State */
  /** @typedef {{adds: number, holds: boolean}} Step */

  const MOST_VERTICES = 16;
  /** @param {number[]} flat @param {Point} point @returns {State} */
  const preset = (flat, point) => ({
    polygon: flat.flatMap((x, index) => (index % 2 ? [] : [[x, flat[index + 1]]])),
    point,
    step: null,
    world: [0, 0, 18, 12],
  });
  const zone = [2, 1, 15, 2, 16, 10, 12, 10, 10, 4, 7, 8, 3, 10];

  /** @type {Record<string, State>} */
  const presets = {
    Star: preset([9, 11, 5, 1, 15, 8, 3, 8, 13, 1], [9, 6]),
    "Step by step": { ...preset(zone, [5, 6]), step: 0 },
    "Level with a vertex": preset([3, 2, 11, 1, 15, 6, 10, 11, 4, 9], [7, 6]),
    "Along an edge": preset(zone, [1, 10]),
    "On the left edge": preset([5, 2, 13, 2, 13, 10, 5, 10], [5, 6]),
    "Beside an edge": preset([4, 2, 13, 2, 15, 10, 4, 10], [13, 5]),
    Clockwise: preset([3, 2, 7, 10, 15, 4], [8, 5]),
    "Bow tie": preset([3, 2, 15, 10, 15, 2, 3, 10], [5, 6]),
  };

  /** @param {{polygon: Point[], point: Point}} state */
  const question = ({ polygon, point }) => ({ op: "polygon.locate", polygon, point });
  const signed = (/** @type {number} */ value) => (value > 0 ? `+${value}` : String(value));

  /** @param {Stage} stage @param {State} state @param {Step[]} steps @param {number} count */
  function drawEdges(stage, { polygon, point }, steps, count) {
    stage.polygon(polygon, "first thin");
    polygon.slice(0, count).forEach((from, index) => {
      const to = polygon[(index + 1) % polygon.length];
      const current = index === count - 1 && count < polygon.length;
      stage.line([from, to], current ? "ink thick" : "first");
      stage.arrow(from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], "first");
      const { adds } = steps[index];
      if (!adds) return;
      const part = (point[1] - from[1]) / (to[1] - from[1]);
      const at = [from[0] + (to[0] - from[0]) * part, point[1]];
      stage.dot(at, "right");
      stage.label(at, signed(adds), "right bold", [(to[0] - from[0]) * adds < 0 ? -16 : 16, 14]);
    });
  }

  /** @param {Step[]} done */
  function tellCount(done) {
    const last = done.at(-1);
    if (!last) return "The count starts at 0.";
    const fate = ["crosses going down", "adds nothing", "crosses going up"][last.adds + 1];
    const holds = last.holds ? "holds the point, and " : "";
    const sum = done.reduce((total, { adds }) => total + adds, 0);
    return `Edge ${done.length} ${holds}${fate}. The count is ${sum}.`;
  }

  liveFigure("polygon-winding", {
    invitation: "Drag the point and the vertices, and step round the ring edge by edge.",
    presets,
    mistakes: [
      "polygon-locate/both-ends",
      "polygon-locate/neither-end",
      "polygon-locate/no-closing-edge",
      "polygon-locate/in-line",
      "polygon-locate/even-odd",
      "polygon-locate/convex-only",
      "polygon-crossing/divides",
    ],
    exercises: [
      "polygon-on-edge",
      "polygon-crossing",
      "polygon-locate",
      "polygon-triangle",
      "polygon-upward",
    ],
    question: (state) => question(state),
    stateOf({ polygon, point }) {
      const [xs, ys] = [0, 1].map((axis) => [point, ...polygon].map((at) => at[axis]));
      const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
      if (polygon.length > MOST_VERTICES || box[0] === INT32.min) return null;
      const spare = Math.ceil(Math.max(box[2] - box[0], box[3] - box[1], 1) / 8);
      const world = box.map((edge, index) => edge + (index < 2 ? -spare : spare));
      world[0] = Math.max(world[0], INT32.min + 1);
      return { polygon, point, step: null, world };
    },
    draw(view, state) {
      const { polygon, point, world } = state;
      /** @type {Step[]} */
      const steps = solve({ ...question(state), op: "polygon.locate/steps" }).steps;
      const count = state.step ?? polygon.length;
      const stage = view.stage(world, { height: 360 });
      view.shadeDifference(stage, (spot) =>
        Math.max(...spot.map(Math.abs)) > INT32.max ? null : question({ polygon, point: spot }),
      );
      stage.grid();
      stage.line([point, [world[2], point[1]]], "second dashed");
      drawEdges(stage, state, steps, count);
      polygon.forEach((vertex, index) =>
        stage.handle(`Vertex ${index}`, vertex, (at) => (polygon[index] = at), { style: "first" }),
      );
      stage.handle("The point", point, (at) => (state.point = at), { style: "second" });

      const max = polygon.length;
      const go = (/** @type {number} */ chosen) => (state.step = chosen === max ? null : chosen);
      const text = `${count} of ${max}`;
      view.controls(control.stepper("Edge", count, go, { min: 0, max, text }));
      const { where, winding } = solve(question(state));
      const place = where === "boundary" ? "on the boundary" : where;
      const answer = `(${point.join(", ")}) is ${place}, and its winding number is ${winding}.`;
      view.describe(`${tellCount(steps.slice(0, count))} ${answer}`);
      view.tryMistake(question(state));
    },
  });
})();
