// Rectangles to drag about, and the pairs that the library finds among them.
(() => {
  /** @typedef {{rects: Box[]}} State */

  const world = [0, 0, 24, 13];

  /** @param {Stage} stage @param {State} state @param {number} index @param {string} style */
  function drawRectangle(stage, state, index, style) {
    const box = state.rects[index];
    const [x1, y1, x2, y2] = box;
    const [left, bottom, right, top] = world;
    stage.box(box, style);
    stage.label([x1, y2], `${index}`, `${style} bold small`, [7, 9]);
    const slide = (/** @type {Point} */ [x, y]) =>
      (state.rects[index] = [x, y, x + x2 - x1, y + y2 - y1]);
    const within = [left, bottom, right - (x2 - x1), top - (y2 - y1)];
    stage.handle(`Rectangle ${index}`, [x1, y1], slide, { style, area: box, within });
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
      lost.length && `It loses ${spell(lost)}.`,
      invented.length && `It invents ${spell(invented)}.`,
    ].filter(Boolean);
    if (faults.length) view.verdict(false, `${faults.join(" ")} Dashes join each such pair.`);
  }

  /** @param {...Box} rects @returns {State} */
  const scene = (...rects) => ({ rects });

  /** @type {Record<string, State>} */
  const presets = {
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
    "A stranger between": scene([3, 2, 14, 6], [7, 8, 11, 12], [12, 4, 21, 8]),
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
    invitation: "Drag the rectangles, and see what a broken sweep makes of them. Green is shared.",
    presets,
    mistakes: [
      "pairs-sweep/stops-at-stranger",
      "pairs-sweep/stops-on-edge",
      "pairs-sweep/ignores-y",
    ],
    question: ({ rects }) => ({ op: "rect.pairs", rects }),
    draw(view, state) {
      const { rects } = state;
      const question = { op: "rect.pairs", rects };
      /** @type {number[][]} */
      const pairs = solve(question).pairs;
      const stage = view.stage(world, { height: 360 });
      stage.grid();
      const touching = new Set(pairs.flat());
      rects.forEach((_, i) => drawRectangle(stage, state, i, touching.has(i) ? "first" : "ink"));
      for (const [i, j] of pairs) drawShared(stage, rects[i], rects[j]);
      const given = view.tryMistake(question)?.pairs;
      if (given) showDisputes(view, stage, rects, pairs, given);

      const all = (rects.length * (rects.length - 1)) / 2;
      view.describe(`Pairs that touch, ${pairs.length} of ${all}: ${spell(pairs) || "none"}.`);
    },
  });
})();
