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

  /**
   * A world of the usual shape around a failing case, unless its units would be too small to see.
   * @param {Answer} question
   * @returns {State | null}
   */
  function stateOf({ a, b }) {
    const [left, bottom] = [0, 1].map((i) => Math.max(INT32.min, Math.min(a[i], b[i]) - 1));
    const [right, top] = [2, 3].map((i) => Math.max(a[i], b[i]) + 1);
    const scale = Math.ceil(Math.max((right - left) / 16, (top - bottom) / 9));
    const [x, y] = [Math.min(left, far - 16 * scale), Math.min(bottom, far - 9 * scale)];
    return scale > 8 ? null : { a, b, world: [x, y, x + 16 * scale, y + 9 * scale] };
  }

  /** @param {View} view @param {Box} a @param {Box} b */
  function questionFor(view, a, b) {
    const clips = view.mistake?.startsWith("rect-clip/");
    return clips ? { op: "rect.overlap", a, b, touching: false } : { op: "rect.meets", a, b };
  }

  /** @param {View} view @param {Stage} stage @param {State} state */
  function shadeWrongPlaces(view, stage, { a, b }) {
    view.shadeDifference(stage, ([x, y]) => {
      const moved = [x, y, x + b[2] - b[0], y + b[3] - b[1]];
      return moved.every((end) => end <= far) ? questionFor(view, a, moved) : null;
    });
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
      "rect-clip/four-comparisons",
      "rect-sprites/halving",
    ],
    exercises: ["rect-cross", "rect-clip", "rect-no-go", "rect-sprites"],
    stateOf,
    question: ({ a, b }) => ({ op: "rect.overlap", a, b }),
    draw(view, state) {
      const { a, b } = state;
      const overlap = solve({ op: "rect.overlap", a, b });
      const stage = view.stage(state.world, { height: 340 });
      stage.grid();
      shadeWrongPlaces(view, stage, state);
      drawRectangle(stage, state, "a", "first");
      drawRectangle(stage, state, "b", "second");
      drawShared(stage, overlap);
      showVerdicts(view, state, overlap.contact !== "none");
      const mistaken = view.tryMistake(questionFor(view, a, b));
      if (mistaken?.meets === (overlap.contact === "none"))
        view.verdict(
          false,
          `It says that they ${mistaken.meets ? "meet" : "are apart"}, which is wrong.`,
        );
      if (view.shaded) view.note("The shading is for the lower left corner of b.");

      const shown = (/** @type {Box} */ box) => `[${box.join(", ")}]`;
      const fate = overlap.rect
        ? `${CONTACT[overlap.contact]}, ${shown(overlap.rect)}`
        : "do not meet";
      view.describe(`a = ${shown(a)} and b = ${shown(b)} ${fate}.`);
    },
  });
})();
