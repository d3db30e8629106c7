(() => {
  const { at, middle, stageFor, drag, addHandles } = boxFigure;

  /** @typedef {{box: Box, move: Point, walls: Box[], step: number}} State */

  const END = 99;
  const MOST_WALLS = 12;
  /** @type {Record<string, string>} */
  const FATES = {
    past: "That is before the turn, so it does not count.",
    earliest: "That is the earliest so far.",
    later: "An earlier hit comes first.",
    tie: "That ties with the earliest.",
  };

  /** @param {Answer} step */
  function narrate({ wall, hit, t, fate, until, stops_x, stops_y }) {
    if (t) return `Wall ${wall}: a ${hit} is hit at t = ${t}. ${FATES[fate]}`;
    if (hit) return `Wall ${wall}: ${hit === "none" ? "no hit" : "this leg starts inside it"}.`;
    const axes = [stops_x && "x", stops_y && "y"].filter(Boolean).join(" and ");
    return axes ? `At t = ${until}, the move is stopped on ${axes}.` : "Nothing more is hit.";
  }

  /** @param {Stage} stage @param {Answer} step @param {Answer[]} turns the legs that are over */
  function drawLegs(stage, step, turns) {
    for (const { box, move, from, until } of turns)
      stage.line(
        [from, until].map((t) => middle(at(box, move, toNumber(t)))),
        "right thick",
      );
    const { box, move, from, until, t } = step;
    if (step.hit && toNumber(from) > 0) {
      stage.box(box, "faint hollow");
      stage.label(middle(box), "stand-in", "faint small");
    }
    if (step.hit) stage.arrow(middle(box), middle(at(box, move, 1)), "ink dashed");
    if (t) stage.box(at(box, move, toNumber(t)), "tint2 hollow");
    stage.box(at(box, move, toNumber(until)), step.hit ? "right" : "right strong");
  }

  /** @param {State} state */
  const question = ({ box, move, walls }) => ({ op: "box.slide", box, move, walls });
  /** @param {Box} box @param {Point} move @param {Box[]} walls */
  const preset = (box, move, ...walls) => ({ box, move, walls, step: END });

  liveFigure("box-slide", {
    invitation: "Step through the slide, a wall at a time. Drag anything to change it.",
    presets: {
      "Two stops": preset([0, 5, 2, 7], [10, -6], [0, 0, 12, 2], [9, 2, 10, 6]),
      Seam: preset([2, 2, 4, 4], [6, -1], [0, 0, 4, 2], [4, 0, 8, 2], [8, 0, 12, 2]),
      "Upright seam": preset([3, 4, 5, 6], [2, -4], [5, 4, 7, 8], [5, 0, 7, 4]),
      Ledge: preset([1, 5, 3, 7], [8, -4], [7, 0, 12, 3]),
      Overhang: preset([0, 0, 1, 1], [9, 6], [7, 2, 8, 8], [4, 1, 7, 2]),
      "Thin wall": preset([0, 2, 2, 4], [11, 1], [5, 0, 6, 7]),
    },
    mistakes: [
      "box-slide/ghost",
      "box-slide/any-of-a-tie",
      "box-slide/corner-stops-x",
      "box-slide/x-then-y",
      "box-slide/from-the-start",
      "box-slide/end-only",
      "box-slide/sticky",
    ],
    exercises: ["box-slide"],
    question,
    stateOf: ({ box, move, walls }) =>
      walls.length > MOST_WALLS ? null : preset(box, move, ...walls),
    draw(view, state) {
      const { box, move, walls } = state;
      /** @type {Answer[]} */
      const steps = solve({ ...question(state), op: "box.slide/steps" }).steps;
      const last = steps.length - 1;
      const now = Math.min(state.step, last);
      const stage = stageFor(view, [box, ...walls], at(box, move, 1));
      stage.grid();
      walls.forEach((wall, index) => {
        stage.box(wall, steps[now].wall === index ? "second strong thick" : "second");
        stage.label(middle(wall), index, "second bold");
        drag(stage, `Wall ${index}`, wall, "second", (to) => (state.walls[index] = to));
      });
      stage.box(at(box, move, 1), "faint dashed hollow");
      stage.box(box, "first");
      stage.arrow(box, at(box, move, 1), "first thin");
      const turns = steps.slice(0, now + 1).filter((step) => !step.hit);
      drawLegs(stage, steps[now], turns);
      addHandles(stage, state);
      const theirs = view.tryMistake(question(state));
      if (theirs) stage.box(at(box, theirs.moved, 1), "wrong dashed hollow");
      const go = (/** @type {number} */ to) => (state.step = to < last ? to : END);
      const text = `${now + 1} of ${last + 1}`;
      view.controls(control.stepper("Step", now, go, { min: 0, max: last, text }));
      const total = ` In all the box moves by (${solve(question(state)).moved.join(", ")}).`;
      view.describe(narrate(steps[now]) + (now === last ? total : ""));
    },
  });
})();
