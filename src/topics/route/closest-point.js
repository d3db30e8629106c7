// A route, its candidates for one point, and the plane shaded by the winning segment.
(() => {
  /** @typedef {{route: Point[], point: Point, world: Box, mistake?: string}} State */

  const MOST_NODES = 7;
  const NO_CLAMP = "route-clamp/no-clamp";
  const LAST_TIE = "route-ties/last-tie";
  const DOUBLES = "route-ties/doubles";
  const NODES_ONLY = "route-onward/nodes-only";
  const COMPARE_FIRST = "route-onward/compare-first";

  const shown = (/** @type {(string | number)[]} */ pair) => `(${pair.join(", ")})`;
  const pointOf = (/** @type {string[]} */ pair) => pair.map(toNumber);

  const isOnward = (/** @type {string | null} */ mistake) =>
    mistake === NODES_ONLY || mistake === COMPARE_FIRST;

  /** The question that a mistake's exercise puts. @param {string | null} mistake @param {State} state */
  function questionFor(mistake, { route, point }) {
    if (mistake === NO_CLAMP) return { op: "route.candidates", route, point };
    return { op: "route.closest", route, point, ...(isOnward(mistake) && { ties: "last" }) };
  }

  const isSmall = (/** @type {Box} */ world) => world[2] - world[0] < 1000;

  /** Questions take whole numbers, so a small world is magnified. @param {State} state @param {Point[]} spots */
  function winnersAt({ route, world }, spots) {
    const zoom = isSmall(world) ? 64 : 1;
    const magnify = (/** @type {Point} */ spot) => spot.map((part) => Math.round(part * zoom));
    const question = { op: "route.closest", route: route.map(magnify) };
    return spots.map((spot) => `tint${solve({ ...question, point: magnify(spot) }).segment}`);
  }

  // Dragging p changes no shade, so the last shading is kept.
  let shading = { key: "", styles: /** @type {string[]} */ ([]) };

  /** @param {Stage} stage @param {State} state */
  function shadeWinners(stage, state) {
    stage.shade(8, (centres) => {
      const key = JSON.stringify([state.route, state.world, centres.length, centres[0]]);
      if (key !== shading.key) shading = { key, styles: winnersAt(state, centres) };
      return shading.styles;
    });
  }

  /** @param {Stage} stage @param {State} state @param {Answer[]} candidates @param {Answer} winner */
  function drawRoute(stage, { route, point }, candidates, winner) {
    stage.line(route, "first thick");
    candidates.forEach((candidate, i) => {
      const [[x1, y1], [x2, y2]] = [route[i], route[i + 1]];
      const length = Math.hypot(x2 - x1, y2 - y1) || 1;
      const beside = [(-13 * (y2 - y1)) / length, (-13 * (x2 - x1)) / length];
      const t = i % 2 ? 0.25 : 0.75;
      stage.label([x1 + t * (x2 - x1), y1 + t * (y2 - y1)], String(i), "ink bold small", beside);
      const style = candidate.dist2 === winner.dist2 ? "right" : "ink thin";
      stage.line([point, pointOf(candidate.point)], `${style} dashed`);
      stage.dot(pointOf(candidate.point), "ink hollow", 4);
    });
    stage.dot(pointOf(winner.point), "right solid", 7);
  }

  /** @param {Stage} stage @param {State} state */
  function addHandles(stage, state) {
    const stride = Math.ceil((state.world[2] - state.world[0]) / 32);
    state.route.forEach((node, i) =>
      stage.handle(`Node ${i}`, node, (to) => (state.route[i] = to), { style: "first", stride }),
    );
    stage.handle("The guard", state.point, (to) => (state.point = to), { style: "second", stride });
    stage.label(state.point, "p", "second bold", [14, -12]);
  }

  /** @param {Stage} stage @param {State} state @param {Answer} wrong @param {Answer[]} candidates */
  function drawMistake(stage, { route }, wrong, candidates) {
    if (wrong.error) return;
    const spots = wrong.candidates
      ? candidates.flatMap(({ t }, i) => {
          const theirs = wrong.candidates[i].t;
          const along = (/** @type {number} */ from, /** @type {number} */ axis) =>
            from + toNumber(theirs) * (route[i + 1][axis] - from);
          return theirs === t ? [] : [route[i].map(along)];
        })
      : [pointOf(wrong.point ?? candidates[wrong.segment].point)];
    for (const spot of spots) stage.dot(spot, "wrong hollow", 12);
  }

  /** Their exercise has the opposite tie rule to the table, so only the distance is judged. @param {View} view @param {Answer} wrong @param {Answer} winner */
  function judgeDistance(view, wrong, winner) {
    const right = wrong.dist2 === winner.dist2;
    const fate = right
      ? "and nothing is nearer. Can you find a case that it gets wrong?"
      : `but the closest spot has ${winner.dist2}.`;
    view.verdict(right, `It picks ${shown(wrong.point)}, with dist2 = ${wrong.dist2}, ${fate}`);
  }

  /** @param {View} view @param {Answer[]} candidates @param {Answer} winner */
  function showCandidates(view, candidates, winner) {
    const rows = candidates.map(({ raw, t, point, dist2 }, i) => {
      const fate = i === winner.segment ? " wins" : dist2 === winner.dist2 ? " ties" : "";
      const clamped = raw === t ? t : [t, mark("second", " clamped")];
      const name = [mark(`tint${i}`, "■ "), String(i), mark("right", fate)];
      return [name, raw, clamped, shown(point), dist2];
    });
    view.table(["Segment", "raw", "t", "Candidate", "dist2"], rows);
  }

  /** @param {View} view @param {State} state */
  function addControls(view, { route, world }) {
    const middle = [0, 1].map((axis) => Math.round((world[axis] + world[axis + 2]) / 2));
    view.controls(
      control.button("Add a node", () => route.push(middle), {
        disabled: route.length >= MOST_NODES,
      }),
      control.button("Remove the last node", () => route.pop(), { disabled: route.length <= 2 }),
    );
  }

  /** @param {number[]} numbers x and y of each node @param {Point} point @returns {State} */
  function scene(numbers, point, world = [-3, -2, 13, 9]) {
    const route = numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
    return { route, point, world };
  }

  const worked = [0, 3, 0, 7, 2, 5, 3, 6, 4, 3, 1, 8];
  const k = 100_000_000;

  /** @type {Record<string, State>} */
  const presets = {
    "Inside a segment": scene(worked, [7, 5]),
    "Tie at a bend": scene(worked, [9, 2]),
    "Past the end": scene([0, 0, 2, 5, 7, 4], [11, 5]),
    "Tie apart": scene([2, 0, 5, 6, 8, 0], [5, 3]),
    "Out and back": scene([0, 1, 10, 6, 0, 1], [4, 6]),
    "Repeated node": scene([1, 1, 1, 1, 9, 5], [-1, 3]),
    "Too close for doubles": {
      ...scene([-k, 1, -k, 2 * k, k, 2 * k, k, 0], [0, 0], [-2 * k, -k / 2, 2 * k, 2.5 * k]),
      mistake: DOUBLES,
    },
  };

  liveFigure("closest-point", {
    invitation: "Drag p and the nodes. Each shade is the ground that one segment wins.",
    presets,
    mistakes: [NODES_ONLY, NO_CLAMP, COMPARE_FIRST, LAST_TIE, DOUBLES],
    question: ({ route, point }) => ({ op: "route.closest", route, point }),
    draw(view, state) {
      const { route, point } = state;
      const winner = solve({ op: "route.closest", route, point });
      const { candidates } = solve({ op: "route.candidates", route, point });
      const roomy = isSmall(state.world) ? {} : { margin: [76, 14, 34, 28] };
      const stage = view.stage(state.world, { height: 400, ...roomy });
      shadeWinners(stage, state);
      stage.grid();
      drawRoute(stage, state, candidates, winner);
      const wrong = view.tryMistake(questionFor(view.mistake, state));
      if (wrong) drawMistake(stage, state, wrong, candidates);
      if (wrong && isOnward(view.mistake)) judgeDistance(view, wrong, winner);
      addHandles(stage, state);
      addControls(view, state);
      showCandidates(view, candidates, winner);
      view.describe(
        `From p = ${shown(point)} the closest spot is ${shown(winner.point)}, on segment ` +
          `${winner.segment} at t = ${winner.t}, with dist2 = ${winner.dist2}.`,
      );
    },
  });
})();
