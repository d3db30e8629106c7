// Towns to drag about, and the places that the library gives their labels.
(() => {
  /** @typedef {{labels: number[][]}} State */

  const world = [0, 0, 20, 11];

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
    const within = [width, height, world[2] - width, world[3] - height];
    stage.handle(`Town ${index}`, [x, y], move, { style: place ? "first" : "second", within });
  }

  /** @param {...number[]} labels @returns {State} */
  const map = (...labels) => ({ labels });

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
    question: ({ labels }) => ({ op: "rect.labels", labels }),
    draw(view, state) {
      const { labels } = state;
      const question = { op: "rect.labels", labels };
      /** @type {(?string)[]} */
      const places = solve(question).places;
      const stage = view.stage(world, { height: 340 });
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
