// The index's search, one box at a time, on a road that the reader lays.
(() => {
  /** @typedef {{posts: Point[], rounding: number, point: Point, step: number, world: Box}} State */

  const MOST_POSTS = 24;

  /** Each round cuts every corner, which about doubles the segments. @param {State} state */
  function routeOf({ posts, rounding }) {
    let route = posts;
    for (let round = 0; round < rounding; round++) {
      const corners = route;
      const cut = (/** @type {Point} */ to, /** @type {number} */ i) =>
        [1 / 4, 3 / 4].map((t) => corners[i].map((from, axis) => from + t * (to[axis] - from)));
      route = [corners[0], ...corners.slice(1).flatMap(cut), corners[corners.length - 1]];
    }
    return route.map((node) => node.map(Math.round));
  }

  /** @param {State} state */
  const question = (state) => ({ op: "route.closest-many", route: routeOf(state), points: [state.point] });

  /** @param {string} typed posts as "x,y x,y" @param {Point} point @returns {State} */
  const road = (typed, point, rounding = 4) => ({
    posts: typed.split(" ").map((pair) => pair.split(",").map(Number)),
    rounding,
    point,
    step: 1,
    world: [0, 0, 1000, 600],
  });

  /** @param {Point[]} spots @returns {Box} */
  function worldAround(spots) {
    const sides = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
    return [...sides.map((side) => Math.min(...side) - 2), ...sides.map((side) => Math.max(...side) + 2)];
  }

  /** @param {number} x @param {number} stride @param {number} length @param {number} y */
  const row = (x, stride, length, y) => Array.from({ length }, (_, i) => `${x + i * stride},${y}`).join(" ");
  const ring = "500,20 780,20 780,580 220,580 220,20 500,20";
  const chords = Array.from({ length: MOST_POSTS }, (_, i) =>
    i % 2 ? `${980 - ((i * 37) % 300)},${580 - ((i * 131) % 560)}` : `${20 + ((i * 53) % 300)},${20 + ((i * 131) % 560)}`,
  ).join(" ");

  /** @type {Record<string, State>} */
  const presets = {
    "A winding road": road("40,80 180,560 380,420 240,160 560,30 520,540 840,560 700,180 960,60", [640, 330]),
    "The middle of a track": road(ring, [500, 300], 5),
    "A tie": road(`${row(100, 100, 9, 100)} ${row(900, -50, 11, 500)}`, [420, 300], 0),
    "Long chords": road(chords, [500, 300], 1),
  };

  /** @param {string} dist2 */
  const roughly = (dist2) => (dist2.includes("/") ? `about ${toNumber(dist2).toFixed(1)}` : dist2);

  /** @param {Answer} step @param {Answer | undefined} before the best until then @param {Point} point */
  function tell({ count, gap, opened, measured, best }, before, point) {
    const box = `This box holds ${count} segment${count > 1 ? "s" : ""}, and its squared gap from (${point.join(", ")}) is ${gap}.`;
    if (!opened && gap === before?.dist2) return `${box} That ties with the best, but it holds no lower segment, so we skip it.`;
    if (!opened) return `${box} The best dist2 so far is ${roughly(before?.dist2)}, so we skip it.`;
    if (!measured) return `${box} It could hold the winner, so we look at its halves, nearer first.`;
    if (!measured.length) return `${box} It is a leaf, but each segment's own box is too far.`;
    const outcome = best.segment === before?.segment ? "is still" : "is now";
    return `${box} It is a leaf: we measure ${measured.length} of them, and the best ${outcome} segment ${best.segment}.`;
  }

  /** @param {Stage} stage @param {Point[]} route @param {Answer[]} taken @param {Point} point */
  function drawSearch(stage, route, taken, point) {
    const now = taken[taken.length - 1];
    for (const { box, opened } of taken) if (!opened) stage.box(box, "faint thin");
    stage.box(now.box, now.opened ? "second thick hollow" : "ink thick hollow dashed");
    stage.line(route, "first thin");
    for (const i of taken.flatMap(({ measured }) => measured ?? [])) stage.line(route.slice(i, i + 2), "first thick");
    if (!now.best) return;
    const [cx, cy] = stage.toPixels(point);
    const r = Math.sqrt(toNumber(now.best.dist2)) * stage.scale[0];
    stage.add("circle", { class: "shape right thin", cx, cy, r });
    stage.dot(now.best.point.map(toNumber), "right solid", 4);
  }

  /** @param {Stage} stage @param {State} state */
  function addHandles(stage, state) {
    const stride = Math.ceil((state.world[2] - state.world[0]) / 50);
    if (state.rounding) stage.line(state.posts, "faint thin dashed");
    state.posts.forEach((post, i) =>
      stage.handle(`Post ${i}`, post, (to) => (state.posts[i] = to), { style: "faint", stride }),
    );
    stage.handle("The point", state.point, (to) => (state.point = to), { style: "second", stride });
    stage.label(state.point, "p", "second bold", [14, -12]);
  }

  /** @param {View} view @param {State} state @param {number} step @param {number} steps */
  function addControls(view, state, step, steps) {
    const { posts, world } = state;
    const low = [Math.round((world[0] + world[2]) / 2), world[1]];
    // A reader who has reached the end stays there, however the search changes.
    const go = (/** @type {number} */ to) => (state.step = to === steps ? Number.MAX_SAFE_INTEGER : to);
    view.controls(
      control.stepper("Step", step, go, { min: 1, max: steps }),
      control.slider("Rounding", state.rounding, (to) => (state.rounding = to), { min: 0, max: 5 }),
      control.button("Add a post", () => posts.push(low), { disabled: posts.length >= MOST_POSTS }),
      control.button("Remove one", () => posts.pop(), { disabled: posts.length <= 2 }),
    );
  }

  liveFigure("long-search", {
    invitation: "Step through the search. Drag p, or the grey posts that steer the road.",
    presets,
    mistakes: ["long-prune/strict"],
    exercises: ["long-window", "long-prune"],
    stateOf: ({ route, points: [point] }) =>
      point && { posts: route, rounding: 0, point, step: 1, world: worldAround([...route, point]) },
    question,
    draw(view, state) {
      const asked = question(state);
      /** @type {Answer[]} */
      const steps = solve({ ...asked, op: "route.closest-many/steps" }).steps;
      const taken = steps.slice(0, state.step);
      const now = taken[taken.length - 1];
      const stage = view.stage(state.world, { height: 330, margin: [12, 12, 12, 12] });
      drawSearch(stage, asked.route, taken, state.point);
      view.tryMistake(asked);
      addHandles(stage, state);
      addControls(view, state, taken.length, steps.length);
      view.note("Grey boxes were skipped, and heavy segments measured. The disc reaches to the best so far.");
      const measured = taken.flatMap((step) => step.measured ?? []).length;
      const ending = ` Done: segment ${now.best?.segment} wins, with ${measured} of ${asked.route.length - 1} measured.`;
      view.describe(tell(now, taken[taken.length - 2]?.best, state.point) + (taken.length === steps.length ? ending : ""));
    },
  });
})();
