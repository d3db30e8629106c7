/* exported boxFigure */

// What this figure shares with box-slide.js, which follows it on the page.
const boxFigure = (() => {
  const WORLD = [-1, -1, 15, 8];

  /** @param {Box} box @param {Point} move @param {number} t */
  const at = (box, move, t) => box.map((side, index) => side + t * move[index % 2]);
  /** @param {Box} box */
  const middle = ([x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2];

  /** A failing case may not fit the usual world. @param {View} view @param {Box[]} boxes @param {Box} end */
  function stageFor(view, boxes, end) {
    const fits = boxes.flat().every((it, i) => it >= WORLD[i % 2] && it <= WORLD[2 + (i % 2)]);
    const sides = (/** @type {number} */ side) => [...boxes, end].map((it) => it[side]);
    const around = WORLD.map((_, i) =>
      i < 2 ? Math.min(...sides(i)) - 1 : Math.max(...sides(i)) + 1,
    );
    // A tall, thin case would leave no room beside it for labels, or to drag.
    const lack = Math.min(20, Math.max(0, around[3] - around[1] - (around[2] - around[0])));
    around[around[0] > 0 ? 0 : 2] += around[0] > 0 ? -lack : lack;
    return view.stage(fits ? WORLD : around, { height: 320 });
  }

  /** @param {Stage} stage @param {string} name @param {Box} area @param {string} style @param {(to: Box) => unknown} set */
  function drag(stage, name, area, style, set) {
    const [x1, y1, x2, y2] = area;
    const [left, bottom, right, top] = stage.world;
    const within = [left, bottom, right - (x2 - x1), top - (y2 - y1)];
    stage.handle(name, [x1, y1], ([x, y]) => set(at(area, [x - x1, y - y1], 1)), {
      area,
      within,
      style,
    });
  }

  /** @param {Stage} stage @param {{box: Box, move: Point}} state */
  function addHandles(stage, state) {
    const [x, y] = state.box;
    drag(stage, "The box", state.box, "first", (to) => (state.box = to));
    const aim = (/** @type {Point} */ to) => (state.move = [to[0] - x, to[1] - y]);
    stage.handle("End of the move", at([x, y], state.move, 1), aim, { style: "first" });
  }

  return { at, middle, stageFor, drag, addHandles };
})();

(() => {
  const { at, middle, stageFor, drag, addHandles } = boxFigure;

  /** @typedef {{box: Box, move: Point, wall: Box, step: number}} State */

  const STEPS = ["the move", "x", "y", "both"];
  const LAST = STEPS.length - 1;
  const [EARLIEST, LATEST] = [-0.5, 1.5];

  /** @param {View} view @param {State} state @param {string[][]} intervals @param {Answer} sweep */
  function drawTimes(view, { move, step }, intervals, sweep) {
    const stage = view.stage([EARLIEST, 0, LATEST, 2], { height: 56, stretch: true });
    const cut = (/** @type {number} */ t) => Math.min(LATEST, Math.max(EARLIEST, t));
    stage.box([0, 0, 1, 2], "faint thin");
    for (const t of [0, 1]) stage.label([t, 0], `t = ${t}`, "faint small", [0, 14]);
    intervals.slice(0, step).forEach((interval, axis) => {
      const [entry, exit] = interval.map(toNumber);
      const [from, to] = move[axis] ? [cut(entry), cut(exit)] : [EARLIEST, LATEST];
      const style = `tint${2 + axis}`;
      stage.label([EARLIEST, 1.5 - axis], "xy"[axis], `${style} bold`, [-14, 0]);
      if (entry < exit) stage.box([from, 1.2 - axis, to, 1.8 - axis], `${style} strong`);
    });
    if (step < LAST || !sweep.t) return;
    stage.box([toNumber(sweep.t), 0, toNumber(sweep.t), 2], "right thick");
  }

  /** @param {State} state @param {string[][]} intervals @param {Answer} sweep */
  function describe({ move, step }, intervals, sweep) {
    const axes = intervals.slice(0, step).map(([entry, exit], axis) => {
      const when = move[axis] ? `from ${entry} to ${exit}` : "always";
      return `On ${"xy"[axis]} they overlap ${entry === exit ? "never" : when}.`;
    });
    const hit = sweep.t
      ? `A ${sweep.hit} is hit at t = ${sweep.t}, with normal (${sweep.normal.join(", ")}).`
      : sweep.hit === "inside"
        ? "The box starts inside."
        : "There is no hit.";
    return [`The box moves by (${move.join(", ")}).`, ...axes, step === LAST ? hit : ""].join(" ");
  }

  /** @param {State} state */
  const question = ({ box, move, wall }) => ({ op: "box.sweep", box, move, wall });
  /** @param {Box} box @param {Point} move @param {Box} wall */
  const preset = (box, move, wall) => ({ box, move, wall, step: LAST });

  liveFigure("box-sweep", {
    invitation: "Drag the box, the wall and the arrow. The bars show when each axis overlaps.",
    presets: {
      Corner: preset([0, 0, 2, 2], [8, 4], [4, 3, 7, 6]),
      Face: preset([0, 1, 2, 3], [10, 3], [7, 1, 9, 7]),
      Tunnel: preset([0, 0, 1, 1], [13, 6], [5, 0, 6, 2]),
      Graze: preset([0, 0, 2, 2], [6, 6], [5, 0, 8, 3]),
      Glide: preset([0, 2, 2, 4], [11, 0], [4, 0, 9, 2]),
      Backwards: preset([11, 4, 13, 6], [-10, -3], [4, 0, 6, 5]),
      Leaving: preset([5, 2, 7, 4], [6, 1], [2, 1, 4, 6]),
    },
    mistakes: [
      "box-hits/sub-steps",
      "box-hits/end-only",
      "box-hits/cover",
      "box-hits/touching",
      "box-hits/zero-over-zero",
      "box-hits/backwards",
      "box-hits/behind",
    ],
    exercises: ["box-hits"],
    question,
    stateOf: ({ box, move, wall }) => preset(box, move, wall),
    draw(view, state) {
      const { box, move, wall, step } = state;
      const sweep = solve(question(state));
      const { intervals } = solve({ ...question(state), op: "box.sweep/steps" });
      const end = at(box, move, 1);
      const stage = stageFor(view, [box, wall], end);
      stage.grid();
      stage.box(wall, "second");
      stage.label(middle(wall), "wall", "second");
      stage.box(end, "faint dashed hollow");
      if (step === 1 || step === 2)
        for (const t of intervals[step - 1].map(toNumber))
          if (move[step - 1] && t >= 0 && t <= 1) stage.box(at(box, move, t), `tint${1 + step}`);
      if (step === LAST && sweep.t) stage.box(at(box, move, toNumber(sweep.t)), "right strong");
      stage.box(box, "first");
      stage.arrow(box, end, "first");
      drag(stage, "The wall", wall, "second", (to) => (state.wall = to));
      addHandles(stage, state);
      drawTimes(view, state, intervals, sweep);
      const range = { min: 0, max: LAST, text: STEPS[step] };
      view.controls(control.stepper("Step", step, (to) => (state.step = to), range));
      const theirs = view.tryMistake(question(state));
      if (theirs && theirs.hit !== sweep.hit)
        view.verdict(false, `It says that they ${theirs.hit === "none" ? "never " : ""}collide.`);
      view.describe(describe(state, intervals, sweep));
    },
  });
})();
