// Towns to drag about, and the places that the library gives their labels.
(() => {
  /** @typedef {{labels: number[][], world: Box}} State */

  const MOST_LABELS = 12;
  const WIDEST_CASE = 200;

  /** The box to draw for a label's place. @param {number[]} label @param {string} place */
  function boxAt([x, y, width, height], place) {
    const left = place.endsWith("W") ? x - width : x;
    const bottom = place.startsWith("S") ? y - height : y;
    return [left, bottom, left + width, bottom + height];
  }

  /** @param {Stage} stage @param {State} state @param {number} index @param {?string} place */
  function drawTown(stage, state, index, place) {
    const label = state.labels[index];
    const [x, y, width, height] = label;
    if (place) {
      const [x1, y1, x2, y2] = boxAt(label, place);
      stage.box([x1, y1, x2, y2], "first");
      stage.label([(x1 + x2) / 2, (y1 + y2) / 2], `${index}`, "first bold");
    } else stage.label([x, y], `${index}`, "second bold", [-16, 0]);
    const move = (/** @type {Point} */ to) => (state.labels[index] = [...to, width, height]);
    // Far enough in for every place to stay in view.
    const [left, bottom, right, top] = state.world;
    const within = [left + width, bottom + height, right - width, top - height];
    stage.handle(`Town ${index}`, [x, y], move, { style: place ? "first" : "second", within });
  }

  /** @param {...number[]} labels @returns {State} */
  const map = (...labels) => ({ labels, world: [0, 0, 20, 11] });

  /** @param {Question} question @returns {?State} */
  function stateOf(question) {
    /** @type {number[][]} */
    const labels = question.labels;
    if (labels.length === 0 || labels.length > MOST_LABELS) return null;
    const boxes = labels.flatMap((label) => [boxAt(label, "SW"), boxAt(label, "NE")]);
    const world = [0, 1, 2, 3].map((side) => {
      const edges = boxes.map((box) => box[side]);
      return side < 2 ? Math.min(...edges) - 2 : Math.max(...edges) + 2;
    });
    const fits = Math.max(world[2] - world[0], world[3] - world[1]) <= WIDEST_CASE;
    return fits ? { labels, world } : null;
  }

  /**
   * Shades where the last town would show the fault.
   * @param {View} view @param {Stage} stage @param {State} state
   */
  function shadeFaults(view, stage, { labels }) {
    const last = labels.length - 1;
    view.shadeDifference(stage, (spot) => ({
      op: "rect.labels",
      labels: [...labels.slice(0, last), [...spot, ...labels[last].slice(2)]],
    }));
    if (view.mistake) view.note(`The shading is for town ${last}: drag it there to see.`);
  }

  /** @type {Record<string, State>} */
  const presets = {
    "Five towns": map([10, 6, 6, 2], [9, 7, 5, 2], [12, 4, 5, 3], [11, 5, 4, 2], [8, 6, 4, 2]),
    "Room for all": map([4, 7, 4, 2], [12, 7, 5, 2], [5, 2, 5, 2], [14, 2, 4, 2]),
    "One point in common": map([11, 6, 5, 2], [6, 4, 5, 2]),
    "The same town": map([10, 5, 6, 2], [10, 5, 4, 3]),
    "A heap": map([10, 5, 5, 2], [9, 6, 5, 2], [11, 4, 5, 2], [9, 4, 5, 2], [11, 6, 5, 2]),
  };

  liveFigure("pairs-labels", {
    invitation: "Drag the towns. Can moving one of them change the labels of all the others?",
    presets,
    mistakes: ["pairs-choose/may-touch", "pairs-choose/last-only", "pairs-choose/never-drops"],
    exercises: ["pairs-choose"],
    stateOf,
    question: ({ labels }) => ({ op: "rect.labels", labels }),
    draw(view, state) {
      const { labels } = state;
      const question = { op: "rect.labels", labels };
      /** @type {(?string)[]} */
      const places = solve(question).places;
      const stage = view.stage(state.world, { height: 340 });
      shadeFaults(view, stage, state);
      stage.grid();
      places.forEach((place, i) => drawTown(stage, state, i, place));
      /** @type {(?string)[]} */
      const given = view.tryMistake(question)?.places ?? [];
      /** @type {string[]} */
      const faults = [];
      given.forEach((place, i) => {
        if (place === places[i]) return;
        if (place) stage.box(boxAt(labels[i], place), "wrong dashed hollow");
        faults.push(place ? `puts label ${i} ${place} (dashed)` : `leaves out label ${i}`);
      });
      if (faults.length) view.verdict(false, `It ${faults.join(", and ")}.`);
      const fates = places.map((place, i) => `${i} ${place ? `goes ${place}` : "is left out"}`);
      view.describe(`Label ${fates.join(", ")}.`);
    },
  });
})();
