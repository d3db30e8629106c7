// Rectangles to drag about, and a sweep of them, one step at a time.
(() => {
  /** @typedef {{rects: Box[], world: Box, step: number}} State */
  /** @typedef {{turn: number, other: number, outcome: "hit" | "miss" | "stop" | "end"}} Step */

  const MOST_RECTS = 12;
  const WIDEST_CASE = 200;

  /** @param {Stage} stage @param {State} state @param {number} index @param {string} style */
  function drawRectangle(stage, state, index, style) {
    const box = state.rects[index];
    const [x1, y1, x2, y2] = box;
    const [left, bottom, right, top] = state.world;
    stage.box(box, style);
    stage.label([x1, y2], `${index}`, `${style} bold`, [9, 11]);
    const slide = (/** @type {Point} */ [x, y]) =>
      (state.rects[index] = [x, y, x + x2 - x1, y + y2 - y1]);
    const within = [left, bottom, right - (x2 - x1), top - (y2 - y1)];
    stage.handle(`Rectangle ${index}`, [x1, y1], slide, { style, area: box, within });
    const resize = (/** @type {Point} */ to) => (state.rects[index] = [x1, y1, ...to]);
    stage.handle(`Corner of ${index}`, [x2, y2], resize, { style, within: [x1, y1, right, top] });
  }

  /** @param {Stage} stage @param {Box} a @param {Box} b */
  function drawShared(stage, a, b) {
    const { contact, rect } = solve({ op: "rect.overlap", a, b });
    if (contact === "point") stage.dot(rect, "right", 6);
    else stage.box(rect, "right thick strong");
  }

  /** @param {number[][]} pairs */
  const spell = (pairs) => pairs.map(([i, j]) => `${i} and ${j}`).join("; ");

  /** The pairs that only the first list has. @param {number[][]} list @param {number[][]} other */
  const without = (list, other) => list.filter((a) => !other.some((b) => `${a}` === `${b}`));

  /**
   * Joins and names the pairs that a mistake loses or invents.
   * @param {View} view @param {Stage} stage @param {Box[]} rects
   * @param {number[][]} right @param {number[][]} given
   */
  function showDisputes(view, stage, rects, right, given) {
    const centre = (/** @type {Box} */ [x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2];
    const lost = without(right, given);
    const invented = without(given, right);
    for (const [i, j] of [...lost, ...invented]) {
      stage.line([centre(rects[i]), centre(rects[j])], "wrong thick dashed");
    }
    const faults = [
      lost.length && `It loses the ${lost.length > 1 ? "pairs" : "pair"} ${spell(lost)}.`,
      invented.length && `It invents the ${invented.length > 1 ? "pairs" : "pair"} ${spell(invented)}.`,
    ].filter(Boolean);
    if (faults.length) view.verdict(false, `${faults.join(" ")} Dashes join each such pair.`);
  }

  /** @param {Box[]} rects @param {Step} step */
  function tell(rects, { turn, other, outcome }) {
    return {
      hit: `Rectangle ${turn} tests ${other}. They overlap in y too: a hit.`,
      miss: `Rectangle ${turn} tests ${other}. They are apart in y: a miss.`,
      stop: `${turn} ends at x = ${rects[turn][2]} and ${other} starts at ${rects[other][0]}, so ${turn} stops.`,
      end: `${turn} has reached the end of the list.`,
    }[outcome];
  }

  /**
   * The sweep as it stands after the steps `done`. With no `now`, it is over.
   * @param {Stage} stage @param {State} state @param {Step[]} done @param {Step | undefined} now
   */
  function drawSweep(stage, state, done, now) {
    const { rects, world } = state;
    if (now) stage.box([rects[now.turn][0], world[1], rects[now.turn][2], world[3]], "faint thin");
    const finished = new Set(now ? done.map(({ turn }) => turn) : []);
    const styleOf = (/** @type {number} */ i) =>
      i === now?.turn ? "second" : finished.has(i) ? "ink" : "first";
    rects.forEach((_, i) => drawRectangle(stage, state, i, styleOf(i)));
    for (const { turn, other, outcome } of done)
      if (outcome === "hit") drawShared(stage, rects[turn], rects[other]);
    if (!now || now.outcome === "end") return;
    const [x, y1, , y2] = rects[now.other];
    stage.line([[x, y1], [x, y2]], "ink thick");
  }

  /** @param {View} view @param {State} state @param {number} at @param {number} last */
  function showControls(view, state, at, last) {
    const { rects, world } = state;
    const [x, y] = [world[0] + (rects.length % (world[2] - world[0] - 2)), world[1]];
    const text = at === last ? "done" : `${at + 1} of ${last}`;
    view.controls(control.stepper("Step", at, (to) => (state.step = to), { min: 0, max: last, text }));
    view.controls(
      control.button("Add a rectangle", () => rects.push([x, y, x + 2, y + 2]), {
        disabled: rects.length >= MOST_RECTS,
      }),
      control.button("Remove the last", () => rects.pop(), { disabled: rects.length <= 1 }),
    );
  }

  /** @param {Question} question @returns {?State} */
  function stateOf(question) {
    /** @type {Box[]} */
    const rects = question.rects;
    if (rects.length === 0 || rects.length > MOST_RECTS) return null;
    const world = [0, 1, 2, 3].map((side) => {
      const edges = rects.map((rect) => rect[side]);
      return side < 2
        ? Math.max(Math.min(...edges) - 3, INT32.min)
        : Math.min(Math.max(...edges) + 3, INT32.max);
    });
    const fits = Math.max(world[2] - world[0], world[3] - world[1]) <= WIDEST_CASE;
    return fits ? { rects, world, step: MOST_RECTS ** 2 } : null;
  }

  /** @param {...Box} rects @returns {State} */
  const scene = (...rects) => ({ rects, world: [0, 0, 24, 13], step: 0 });

  /** @type {Record<string, State>} */
  const presets = {
    "The six": {
      rects: [[0, 0, 5, 3], [2, 2, 6, 5], [4, 6, 8, 8], [7, 3, 10, 6], [8, 0, 11, 2], [12, 2, 15, 5]],
      world: [-1, -1, 16, 9],
      step: 0,
    },
    Scattered: scene(
      [1, 1, 8, 5],
      [3, 8, 7, 12],
      [6, 3, 12, 7],
      [12, 7, 16, 10],
      [14, 1, 19, 4],
      [17, 3, 22, 6],
      [19, 9, 23, 12],
    ),
    "Edges and corners": scene([3, 2, 9, 6], [9, 2, 15, 6], [15, 6, 21, 11], [3, 7, 9, 11]),
    "Both planks": scene(
      [1, 2, 22, 3],
      [3, 6, 14, 7],
      [2, 10, 20, 11],
      [6, 1, 7, 9],
      [11, 5, 12, 12],
      [17, 1, 18, 12],
    ),
    "One column": scene([9, 0, 15, 2], [9, 3, 13, 6], [11, 5, 16, 8], [9, 10, 14, 13]),
    "A heap": scene([5, 2, 13, 8], [7, 3, 15, 9], [9, 4, 17, 10], [11, 5, 19, 11]),
  };

  liveFigure("pairs-touching", {
    invitation: "Step through the sweep. Then drag the rectangles: how many misses can you cause?",
    presets,
    mistakes: [
      "pairs-sweep/stops-at-stranger",
      "pairs-sweep/stops-on-edge",
      "pairs-sweep/ignores-y",
    ],
    exercises: ["pairs-sweep"],
    stateOf,
    question: ({ rects }) => ({ op: "rect.pairs", rects }),
    draw(view, state) {
      const { rects } = state;
      const question = { op: "rect.pairs", rects };
      /** @type {number[][]} */
      const pairs = solve(question).pairs;
      const sweep = solve({ op: "rect.pairs/steps", rects });
      /** @type {Step[]} */
      const steps = sweep.steps;
      const at = Math.min(state.step, steps.length);
      const done = steps.slice(0, at + 1);
      const stage = view.stage(state.world, { height: 320 });
      stage.grid();
      drawSweep(stage, state, done, steps[at]);
      showControls(view, state, at, steps.length);
      view.note(
        `By left edge: ${sweep.order.join(", ")}. `,
        mark("second", "Orange"),
        " is having its turn, and looks at the thick edge. Grey ones have had theirs. ",
        mark("right", "Green"),
        " marks the hits so far.",
      );
      const given = view.tryMistake(question)?.pairs;
      if (given) showDisputes(view, stage, rects, pairs, given);

      const tally = (/** @type {string} */ kind) => done.filter((it) => it.outcome === kind).length;
      const all = (rects.length * (rects.length - 1)) / 2;
      view.describe(
        at < steps.length
          ? `${tell(rects, steps[at])} Hits so far: ${tally("hit")}. Misses: ${tally("miss")}.`
          : `Pairs that touch: ${spell(pairs) || "none"}. Misses: ${tally("miss")}, where the double loop makes ${all - pairs.length}.`,
      );
    },
  });
})();
