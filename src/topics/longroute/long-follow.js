// A car to drag, with a follower and a search of the whole route side by side.
(() => {
  /** @typedef {{route: Point[], points: Point[], reach: number}} State */

  /** @type {Box} */
  const world = [-2, -3, 11, 9];

  /** @param {string} typed points as "x,y x,y" @returns {Point[]} */
  const spots = (typed) =>
    typed.split(" ").map((pair) => {
      const [x, y] = pair.split(",");
      return [Number(x), Number(y)];
    });

  /** @param {string} route @param {string} points @param {number} reach @returns {State} */
  const trip = (route, points, reach) => ({ route: spots(route), points: spots(points), reach });

  const hairpin = "0,0 9,0 9,3 0,3";
  /** @type {Record<string, State>} */
  const presets = {
    Hairpin: trip(hairpin, "1,0 3,1 4,2", 2),
    "Too much reach": trip(hairpin, "1,0 3,1 4,2", 6),
    "A missed gate": trip(hairpin, "4,0 6,1 7,3", 2),
    "Out and back": trip("0,0 9,0 0,0", "3,1 9,0 6,-1", 2),
    "An early turn": trip("0,0 9,0 0,0", "3,1 8,1 6,-1", 2),
    Loop: trip("0,0 8,0 8,6 0,6 0,0", "4,-1 9,3 4,7 -1,3 0,0", 2),
    "Figure of eight": trip("0,0 8,8 8,0 0,8 0,0", "2,1 3,5", 2),
    "A step back": trip("0,0 5,0 9,0", "2,1 6,1 4,1", 2),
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
      const side = 14 / Math.hypot(dx, dy);
      if (i !== current) stage.line([from, to], i < current ? "faint" : "first");
      const along = /** @type {Point} */ ([from[0] + dx / 5, from[1] + dy / 5]);
      stage.label(along, String(i), "first small", [side * dy, side * dx]);
    });
    for (const node of route) stage.dot(node, "first solid", 3.5);
    // Where the route doubles back, only the arrow shows which leg the follower is on.
    stage.arrow(route[current], route[current + 1], "right thick");
    stage.label(route[0], "start", "first small end", [-10, 12]);
  }

  /** @param {State} state */
  const question = ({ route, points, reach }) => ({ op: "route.follow", route, points, reach });

  /** Compares every move, since a mistake may catch up. @param {View} view @param {Stage} stage @param {State} state @param {Answer[]} right */
  function showMistake(view, stage, state, right) {
    /** @type {Answer[] | undefined} */
    const theirs = view.tryMistake(question(state))?.results;
    if (!theirs) return;
    const move = theirs.findIndex(({ segment }, i) => segment !== right[i].segment);
    if (move < 0) return;
    const { segment } = theirs[move];
    stage.line(state.route.slice(segment, segment + 2), "wrong thick dashed");
    stage.dot(state.points[move], "wrong hollow", 12);
    view.verdict(
      false,
      `With the car at (${state.points[move].join(", ")}) it is on segment ${segment}, ` +
        `and should be on segment ${right[move].segment}.`,
    );
  }

  liveFigure("long-follow", {
    invitation: "Drag the car along the route. Swing wide, cut a corner, and reverse.",
    presets,
    mistakes: [
      "long-homeward/past-shut-gate",
      "long-homeward/strictly-past",
      "long-homeward/lowest-tie",
    ],
    question,
    draw(view, state) {
      const { route, points, reach } = state;
      const last = points.length - 1;
      const car = points[last];
      const { results } = solve(question(state));
      const followed = results[last];
      const closest = solve({ op: "route.closest-many", route, points: [car] }).results[0];

      const stage = view.stage(world, { height: 400 });
      stage.grid();
      stage.polygon(circle(car, reach), "second thin");
      drawRoute(stage, route, followed.segment);
      stage.line(points.slice(-12), "second thin");
      stage.line([car, pointOf(closest)], "ink dashed");
      stage.dot(pointOf(closest), "ink hollow", 8);
      stage.line([car, pointOf(followed)], "right dashed");
      stage.dot(pointOf(followed), "right solid", 5);
      showMistake(view, stage, state, results);
      stage.handle("The car", car, (to) => state.points.push(to), { style: "second" });
      stage.label(car, "car", "second bold start", [12, -12]);

      view.controls(
        control.slider("Reach", reach, (to) => (state.reach = to), { min: 0, max: 9 }),
        control.button("Back to the start", () => (state.points = [route[0]])),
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
      view.note("The disc is the reach. Changing it replays the whole trip.");
    },
  });
})();
