// A car to drag, with a follower and a search of the whole route side by side.
(() => {
  /** @typedef {{route: Point[], points: Point[], reach: number, move: number, headed: boolean, world: Box}} State */

  /** @param {string} typed points as "x,y x,y" @returns {Point[]} */
  const spots = (typed) =>
    typed.split(" ").map((pair) => {
      const [x, y] = pair.split(",");
      return [Number(x), Number(y)];
    });

  /** @param {string} route @param {string} points @param {number} reach @param {number} move @returns {State} */
  const trip = (route, points, reach, move) => ({
    route: spots(route),
    points: spots(points),
    reach,
    move,
    headed: false,
    world: [-4, -3, 12, 9],
  });

  const hairpin = "0,0 9,0 9,3 0,3";
  const earlyTurn = trip("0,0 9,0 0,0 0,-3", "3,0 8,0 7,0 3,0 0,-3", 2, 4);
  // These are the trips of the chapter's tables, each stopped at the move that tells.
  /** @type {Record<string, State>} */
  const presets = {
    Hairpin: trip(hairpin, "1,0 3,1 4,2 6,0 9,1 7,3", 2, 3),
    "Too much reach": trip(hairpin, "1,0 3,1 4,2 6,0 9,1 7,3", 6, 3),
    "Early turn": earlyTurn,
    "With a heading": { ...earlyTurn, headed: true },
    "Missed gate": trip(hairpin, "4,0 6,1 6,3 3,3", 2, 4),
    Loop: trip("0,0 8,0 8,6 0,6 0,0", "4,-1 9,3 4,7 -1,3 0,0 3,0", 2, 5),
    Eight: trip("0,0 8,8 8,0 0,8 0,0", "2,1 3,5 8,6 7,1 4,4", 2, 2),
    "Step back": trip("0,0 5,0 9,0", "3,0 2,0 6,0 4,0 7,0", 2, 4),
  };

  /** @param {{point: string[]}} result @returns {Point} */
  const pointOf = ({ point }) => [toNumber(point[0]), toNumber(point[1])];

  /** @param {Point} centre @param {number} radius @returns {Point[]} */
  const circle = ([x, y], radius) =>
    Array.from({ length: 60 }, (_, i) => [
      x + radius * Math.cos((i * Math.PI) / 30),
      y + radius * Math.sin((i * Math.PI) / 30),
    ]);

  /** @param {Stage} stage @param {Point[]} route @param {number} current */
  function drawRoute(stage, route, current) {
    route.slice(1).forEach((to, i) => {
      const from = route[i];
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const side = 14 / (Math.hypot(dx, dy) || 1);
      if (i !== current) stage.line([from, to], i < current ? "faint" : "first");
      const along = /** @type {Point} */ ([from[0] + dx / 5, from[1] + dy / 5]);
      stage.label(along, String(i), "first small", [side * dy, side * dx]);
    });
    for (const node of route) stage.dot(node, "first solid", 3.5);
    // Where the route doubles back, only the arrow shows which leg the follower is on.
    stage.arrow(route[current], route[current + 1], "right thick");
    stage.label(route[0], "start", "first small end", [-10, 12]);
  }

  /** Each move's last step. @param {Point[]} points */
  const headingsOf = (points) =>
    points.map((to, i) => to.map((part, axis) => part - points[Math.max(0, i - 1)][axis]));

  /** The trip as far as the move that is shown. @param {State} state */
  function question({ route, points: all, reach, move, headed }) {
    const points = all.slice(0, move);
    return { op: "route.follow", route, points, reach, ...(headed && { headings: headingsOf(points) }) };
  }

  /** The figure always sets out from segment 0. @param {Question} asked @returns {State | null} */
  function stateOf({ route: whole, points, reach, start = 0 }) {
    const route = whole.slice(start);
    const all = /** @type {Point[]} */ ([...route, ...points]);
    const [xs, ys] = [0, 1].map((axis) => all.map((spot) => spot[axis]));
    const [x1, y1, x2, y2] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const spare = Math.ceil(Math.max(x2 - x1, y2 - y1, 16) / 8);
    const world = [x1 - spare, y1 - spare, x2 + spare, y2 + spare];
    return points.length ? { route, points, reach, move: points.length, headed: false, world } : null;
  }

  /** Compares every move, since a mistake may catch up. @param {View} view @param {Stage} stage @param {State} state */
  function showMistake(view, stage, state) {
    /** @type {Answer[] | undefined} */
    const theirs = view.tryMistake(question({ ...state, headed: false }))?.results;
    if (!theirs) return;
    const right = solve(question({ ...state, headed: false })).results;
    const move = theirs.findIndex(({ segment }, i) => segment !== right[i].segment);
    if (move < 0) return;
    const { segment } = theirs[move];
    stage.line(state.route.slice(segment, segment + 2), "wrong thick dashed");
    stage.dot(state.points[move], "wrong hollow", 12);
    view.verdict(
      false,
      `With the car in the red ring, at (${state.points[move].join(", ")}), it is on segment ${segment}, ` +
        `and should be on segment ${right[move].segment}.`,
    );
  }

  liveFigure("long-follow", {
    invitation: "Step through a trip, or drag the car. The disc is its reach.",
    presets,
    mistakes: ["long-homeward/unsquared", "long-homeward/lowest-tie"],
    exercises: ["long-homeward"],
    stateOf,
    question,
    draw(view, state) {
      const { route, reach, world } = state;
      const points = state.points.slice(0, state.move);
      const last = points.length - 1;
      const car = points[last];
      const { results } = solve(question(state));
      const followed = results[last];
      const closest = solve({ op: "route.closest-many", route, points: [car] }).results[0];

      const stage = view.stage(world, { height: 280 });
      stage.grid();
      stage.polygon(circle(car, reach), "second thin");
      drawRoute(stage, route, followed.segment);
      stage.line(points.slice(-12), "second thin");
      stage.line([car, pointOf(closest)], "ink dashed");
      stage.dot(pointOf(closest), "ink hollow", 8);
      stage.line([car, pointOf(followed)], "right dashed");
      stage.dot(pointOf(followed), "right solid", 5);
      showMistake(view, stage, state);
      const drive = (/** @type {Point} */ to) => {
        state.points = [...state.points.slice(0, state.move), to];
        state.move++;
      };
      stage.handle("The car", car, drive, { style: "second" });
      stage.label(car, "car", "second bold start", [12, -12]);

      view.controls(
        control.stepper("Move", state.move, (to) => (state.move = to), { min: 1, max: state.points.length }),
        control.slider("Reach", reach, (to) => (state.reach = to), { min: 0, max: Math.max(9, reach) }),
        control.toggle("Use the last step as a heading", state.headed, (on) => (state.headed = on)),
      );
      view.table(
        ["", "segment", "t", "dist2"],
        [
          [mark("right", "● Follower"), String(followed.segment), followed.t, followed.dist2],
          ["○ Closest point", String(closest.segment), closest.t, closest.dist2],
        ],
      );
      view.describe(
        `The car is at (${car.join(", ")}). The follower is on segment ${followed.segment}, ` +
          `and the closest segment is ${closest.segment}.`,
      );
    },
  });
})();
