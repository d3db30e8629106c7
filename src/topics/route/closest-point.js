// A route, its candidates for one point, and the plane shaded by the winning segment.
(() => {
  /** @typedef {{route: Point[], point: Point, world: Box, heading?: Point, everyRow?: boolean, mistake?: string}} State */

  const MOST_NODES = 7;
  const NO_CLAMP = "route-clamp/no-clamp";
  const LAST_TIE = "route-ties/last-tie";
  const DOUBLES = "route-ties/doubles";
  const NODES_ONLY = "route-onward/nodes-only";
  const COMPARE_FIRST = "route-onward/compare-first";
  const BACKWARDS = "route-rejoin/backwards";

  const shown = (/** @type {(string | number)[]} */ pair) => `(${pair.join(", ")})`;
  const pointOf = (/** @type {string[]} */ pair) => pair.map(toNumber);

  const isOf = (/** @type {string | null} */ mistake, /** @type {string} */ exercise) =>
    Boolean(mistake?.startsWith(`${exercise}/`));

  /** @param {State} state @returns {Question} */
  const questionOf = ({ route, point, heading }) => ({
    op: "route.closest",
    route,
    point,
    ...(heading && { heading }),
  });

  /** The question that a mistake's exercise puts. @param {string | null} mistake @param {State} state */
  function questionFor(mistake, state) {
    const { route, point } = state;
    if (isOf(mistake, "route-rejoin")) return questionOf(state);
    if (isOf(mistake, "route-clamp")) return { op: "route.candidates", route, point };
    return { op: "route.closest", route, point, ...(isOf(mistake, "route-onward") && { ties: "last" }) };
  }

  const isSmall = (/** @type {Box} */ world) => world[2] - world[0] < 1000;

  /** Questions take whole numbers, so a small world is magnified. @param {State} state @param {Point[]} spots */
  function winnersAt({ route, world, heading }, spots) {
    const zoom = isSmall(world) ? 64 : 1;
    const magnify = (/** @type {Point} */ spot) => spot.map((part) => Math.round(part * zoom));
    const question = questionOf({ route: route.map(magnify), point: [], world, heading });
    return spots.map((spot) => `tint${solve({ ...question, point: magnify(spot) }).segment % 6}`);
  }

  // Dragging p changes no shade, so the last shading is kept.
  let shading = { key: "", styles: /** @type {string[]} */ ([]) };

  /** @param {Stage} stage @param {State} state */
  function shadeWinners(stage, state) {
    stage.shade(8, (centres) => {
      const key = JSON.stringify([state.route, state.world, state.heading, centres.length, centres[0]]);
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
    });
    drawCandidates(stage, [...route, point], candidates, winner);
  }

  /**
   * Rings on one spot nest, and clear any handle there, so that nothing hides anything else.
   * @param {Stage} stage @param {Point[]} handles @param {Answer[]} candidates @param {Answer} winner
   */
  function drawCandidates(stage, handles, candidates, winner) {
    const rings = handles.map((spot) => ({ at: stage.toPixels(spot), radius: 8 }));
    candidates.forEach(({ point }, i) => {
      const at = stage.toPixels(pointOf(point));
      const under = rings.filter((ring) => Math.hypot(ring.at[0] - at[0], ring.at[1] - at[1]) < 5);
      const radius = 4 + Math.max(1, ...under.map((ring) => ring.radius));
      rings.push({ at, radius });
      stage.dot(pointOf(point), `candidate hollow ${i === winner.segment ? "right thick" : "ink"}`, radius);
    });
  }

  /** @param {Stage} stage @param {State} state */
  function addHandles(stage, state) {
    const stride = Math.ceil((state.world[2] - state.world[0]) / 32);
    state.route.forEach((node, i) =>
      stage.handle(`Node ${i}`, node, (to) => (state.route[i] = to), { style: "first", stride }),
    );
    stage.handle("The guard", state.point, (to) => (state.point = to), { style: "second", stride });
    stage.label(state.point, "p", "second bold", [14, -12]);
    const { point, heading } = state;
    if (!heading) return;
    const tip = point.map((part, axis) => part + heading[axis]);
    const turn = (/** @type {Point} */ to) =>
      (state.heading = to.map((part, axis) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, part - point[axis]))));
    stage.arrow(point, tip, "second thick");
    stage.handle("The heading", tip, turn, { style: "ink", stride });
    stage.label(tip, "heading", "second small", [0, -16]);
  }

  /** @param {View} view @param {Stage} stage @param {State} state @param {Answer} wrong @param {Answer[]} candidates */
  function drawMistake(view, stage, { route }, wrong, candidates) {
    const spots = wrong.candidates
      ? candidates.flatMap(({ t }, i) => {
          const theirs = wrong.candidates[i].t;
          const along = (/** @type {number} */ from, /** @type {number} */ axis) =>
            from + toNumber(theirs) * (route[i + 1][axis] - from);
          return theirs === t ? [] : [route[i].map(along)];
        })
      : [wrong.point ?? candidates[wrong.segment]?.point].filter(Boolean).map(pointOf);
    const drawn = spots.filter((spot) => spot.every(Number.isFinite));
    for (const spot of drawn) stage.dot(spot, "wrong hollow dashed", 22);
    if (drawn.length) view.note(mark("wrong", "A red ring"), " is a spot that the code on trial picks.");
  }

  /** Their exercise has the opposite tie rule to the table, so only the distance is judged. @param {View} view @param {Answer} wrong @param {Answer} winner */
  function judgeDistance(view, wrong, winner) {
    const right = wrong.dist2 === winner.dist2;
    const fate = right
      ? "and nothing is nearer. Can you find a case that it gets wrong?"
      : `but the closest spot has ${winner.dist2}.`;
    view.verdict(right, `It picks ${shown(wrong.point)}, with dist2 = ${wrong.dist2}, ${fate}`);
  }

  // A long fraction may break after its bar, and every nine digits.
  const breakable = (/** @type {string} */ number) => number.replace(/\/|\d{9}(?=\d)/g, "$&\u200b");

  /** @param {View} view @param {State} state @param {Answer[]} candidates @param {Answer} winner */
  function showCandidates(view, { everyRow }, candidates, winner) {
    // Rounding only picks which loser is worth a row.
    const rank = (/** @type {number} */ i) =>
      i === winner.segment ? -2 : candidates[i].dist2 === winner.dist2 ? -1 : toNumber(candidates[i].dist2);
    const numbers = [...candidates.keys()];
    const listed = everyRow ? numbers : numbers.sort((i, j) => rank(i) - rank(j)).slice(0, 2);
    const rows = listed.map((i) => {
      const { raw, t, dist2 } = candidates[i];
      const fate = i === winner.segment ? " wins" : dist2 === winner.dist2 ? " ties" : "";
      const name = [mark(`tint${i % 6}`, "■ "), String(i), mark("right", fate)];
      return [name, breakable(raw), raw === t ? breakable(t) : mark("second", t), breakable(dist2)];
    });
    view.table(["Segment", "raw", "t", "dist2"], rows);
  }

  /** @param {View} view @param {State} state */
  function addControls(view, state) {
    const { route, world, point } = state;
    const middle = [0, 1].map((axis) => Math.round((world[axis] + world[axis + 2]) / 2));
    const inwards = [Math.round((world[2] - world[0]) / 8) * (point[0] < middle[0] ? 1 : -1), 0];
    view.controls(
      control.button("Add a node", () => route.push(middle), {
        disabled: route.length >= MOST_NODES,
      }),
      control.button("Remove one", () => route.pop(), { disabled: route.length <= 2 }),
      control.toggle("Heading", Boolean(state.heading), (on) => (state.heading = on ? inwards : undefined)),
      control.toggle("Every row", Boolean(state.everyRow), (on) => (state.everyRow = on)),
    );
  }

  /** @param {Question} question @returns {State} */
  function stateOf({ route, point, heading }) {
    const spots = [...route, point];
    if (heading) spots.push([point[0] + heading[0], point[1] + heading[1]]);
    const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
    const [x1, y1, x2, y2] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const spare = Math.ceil(Math.max(x2 - x1, y2 - y1, 16) / 8);
    return { route, point, heading, world: [x1 - spare, y1 - spare, x2 + spare, y2 + spare] };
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
    Inside: scene(worked, [7, 5]),
    "At a bend": scene(worked, [9, 2]),
    "Past the end": scene([0, 0, 2, 5, 7, 4], [11, 5]),
    "Tie apart": scene([2, 0, 5, 6, 8, 0], [5, 3]),
    "The way back": { ...scene([0, 0, 8, 2, 0, 0], [4, 3]), heading: [-2, 0] },
    "Repeated node": scene([1, 1, 1, 1, 9, 5], [-1, 3]),
    "By a hair": {
      ...scene([-k, 1, -k, 2 * k, k, 2 * k, k, 0], [0, 0], [-2 * k, -k / 2, 2 * k, 2.5 * k]),
      mistake: DOUBLES,
    },
  };

  liveFigure("closest-point", {
    invitation: "Drag p and the nodes. Rings are candidates; each shade is what one segment wins.",
    presets,
    mistakes: [NODES_ONLY, NO_CLAMP, COMPARE_FIRST, LAST_TIE, DOUBLES, BACKWARDS],
    exercises: ["route-clamp", "route-ties", "route-onward", "route-rejoin"],
    stateOf,
    question: questionOf,
    draw(view, state) {
      const { route, point } = state;
      const winner = solve(questionOf(state));
      const { candidates } = solve({ op: "route.candidates", route, point });
      const roomy = isSmall(state.world) ? {} : { margin: [76, 14, 34, 28] };
      const stage = view.stage(state.world, { height: 264, ...roomy });
      if (view.mistake)
        view.shadeDifference(stage, (spot) => questionFor(view.mistake, { ...state, point: spot }));
      else shadeWinners(stage, state);
      stage.grid();
      drawRoute(stage, state, candidates, winner);
      const wrong = view.tryMistake(questionFor(view.mistake, state));
      if (wrong) drawMistake(view, stage, state, wrong, candidates);
      if (view.mistake && wrong && [NODES_ONLY, COMPARE_FIRST].includes(view.mistake))
        judgeDistance(view, wrong, winner);
      addHandles(stage, state);
      addControls(view, state);
      showCandidates(view, state, candidates, winner);
      view.describe(
        `From p = ${shown(point)} the closest spot is ${shown(winner.point)}, on segment ` +
          `${winner.segment}.`,
      );
    },
  });
})();
