// Two rectangles, the verdicts of the chapter's three tests, and the shared part.
(() => {
  /** @typedef {{a: Box, b: Box, world: Box}} State */

  const CORNER_TEST = "rect-cross/corners-only";
  const world = [0, 0, 16, 9];
  const far = INT32.max;

  /** @type {Record<string, string>} */
  const CONTACT = {
    point: "touch at one point",
    segment: "touch along a segment",
    area: "share an area",
  };

  /** @param {Stage} stage @param {State} state @param {"a" | "b"} name @param {string} style */
  function drawRectangle(stage, state, name, style) {
    const box = state[name];
    const [x1, y1, x2, y2] = box;
    const [left, bottom, right, top] = state.world;
    stage.box(box, style);
    stage.label([x1, y2], name, `${style} bold`, [11, 13]);

    const slide = (/** @type {Point} */ [x, y]) => (state[name] = [x, y, x + x2 - x1, y + y2 - y1]);
    const room = [left, bottom, right - (x2 - x1), top - (y2 - y1)];
    stage.handle(`Rectangle ${name}`, [x1, y1], slide, { style, area: box, within: room });

    // A corner that is pulled past the other takes it along, so neither gets buried.
    const low = (/** @type {Point} */ [x, y]) =>
      (state[name] = [x, y, Math.max(x, x2), Math.max(y, y2)]);
    const high = (/** @type {Point} */ [x, y]) =>
      (state[name] = [Math.min(x, x1), Math.min(y, y1), x, y]);
    stage.handle(`Lower left corner of ${name}`, [x1, y1], low, { style });
    stage.handle(`Upper right corner of ${name}`, [x2, y2], high, { style });
  }

  /** @param {Stage} stage @param {Answer} overlap */
  function drawShared(stage, { contact, rect }) {
    if (contact === "point") stage.dot(rect, "right", 11);
    else if (rect) stage.box(rect, "right thick strong");
  }

  /** @param {View} view @param {State} state @param {boolean} truth */
  function showVerdicts(view, { a, b }, truth) {
    const question = { op: "rect.meets", a, b };
    const verdicts = [
      solveWith(CORNER_TEST, question).meets,
      solve({ ...question, method: "centres" }).meets,
      truth,
    ];
    const cell = (/** @type {boolean} */ meets) =>
      mark(
        meets === truth ? "right" : "wrong",
        meets ? "meet" : "apart",
        meets === truth ? " ✓" : " ✗",
      );
    view.table(["Corner test", "Centre test", "Interval test"], [verdicts.map(cell)]);
  }

  /** @type {Record<string, State>} */
  const presets = {
    Overlap: { a: [2, 1, 9, 6], b: [6, 3, 14, 8], world },
    Cross: { a: [3, 3, 13, 6], b: [6, 1, 10, 8], world },
    Contained: { a: [2, 1, 14, 8], b: [6, 3, 10, 6], world },
    "Shared edge": { a: [2, 1, 8, 6], b: [8, 3, 14, 8], world },
    "Shared corner": { a: [2, 1, 8, 4], b: [8, 4, 14, 8], world },
    "Gap of one": { a: [2, 1, 7, 6], b: [8, 3, 13, 8], world },
    "No width": { a: [3, 3, 13, 6], b: [8, 1, 8, 8], world },
    "End of int32": {
      a: [far - 13, 1, far - 6, 6],
      b: [far - 8, 3, far, 8],
      world: [far - 16, 0, far, 9],
    },
  };

  liveFigure("rectangles", {
    invitation: "Drag the rectangles and their corners. Can you make the three tests disagree?",
    presets,
    mistakes: [
      CORNER_TEST,
      "rect-cross/corners-of-a",
      "rect-cross/strict",
      "rect-cross/either-axis",
      "rect-cross/one-side",
      "rect-sprites/halving",
    ],
    question: ({ a, b }) => ({ op: "rect.overlap", a, b }),
    draw(view, state) {
      const { a, b } = state;
      const overlap = solve({ op: "rect.overlap", a, b });
      const stage = view.stage(state.world, { height: 340 });
      stage.grid();
      drawRectangle(stage, state, "a", "first");
      drawRectangle(stage, state, "b", "second");
      drawShared(stage, overlap);
      showVerdicts(view, state, overlap.contact !== "none");
      const mistaken = view.tryMistake({ op: "rect.meets", a, b });
      if (mistaken && mistaken.meets !== (overlap.contact !== "none"))
        view.verdict(
          false,
          `It says that they ${mistaken.meets ? "meet" : "are apart"}, which is wrong.`,
        );

      const shown = (/** @type {Box} */ box) => `[${box.join(", ")}]`;
      const fate = overlap.rect
        ? `${CONTACT[overlap.contact]}, ${shown(overlap.rect)}`
        : "do not meet";
      view.describe(`a = ${shown(a)} and b = ${shown(b)} ${fate}.`);
    },
  });
})();
