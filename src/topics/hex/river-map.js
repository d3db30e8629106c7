// A small map whose river the reader leads from cell to cell.
(() => {
  /**
   * @typedef {object} Land
   * @property {number[]} size columns and rows
   * @property {number[]} course the cells that the river visits, as indices
   * @property {number[][]} earlier the courses that Undo goes back to
   * @property {string} refusal why the last move was not made, or ""
   * @property {number[]} heights
   * @property {number} solid in tenths
   * @property {boolean} dammed whether the last cell is left dry, which is an error
   * @typedef {Land & Angles} State
   * @typedef {"source" | "end"} Tip
   */

  const MOST_HEIGHT = 2;
  const MOST_CELLS = 16;
  const UNITS = [Math.sqrt(3) / 2, 0.45, 1];
  /** @type {Record<string, number[]>} */
  const STEPS = { NE: [0, 1], E: [1, 0], SE: [1, -1], SW: [0, -1], W: [-1, 0], NW: [-1, 1] };
  const KEYS =
    "← and → lead it west and east, ↑ and ↓ north-east and south-west, and with Shift north-west and south-east.";

  /** @param {State} state @param {number} cell */
  const address = ({ size: [columns] }, cell) => [cell % columns, Math.floor(cell / columns)];

  /** -1 off the map. @param {State} state @param {number} cell @param {string} side */
  function across(state, cell, side) {
    const [q, r] = address(state, cell).map((part, axis) => part + STEPS[side][axis]);
    return q >= 0 && q < state.size[0] && r >= 0 && r < state.size[1] ? r * state.size[0] + q : -1;
  }

  /** @param {State} state @param {number} cell @returns {number[]} */
  function centre(state, cell, height = state.heights[cell]) {
    const [q, r] = address(state, cell);
    return [2 * q + r, height, 1.5 * r];
  }

  /** @param {State} state */
  function question(state) {
    const { size, course, heights, solid, dammed } = state;
    const rivers = heights.map((_, cell) => {
      const at = course.indexOf(cell);
      if (at < 0 || course.length < 2 || (dammed && at === course.length - 1)) return null;
      const sideTo = (/** @type {number} */ other) =>
        Object.keys(STEPS).find((side) => across(state, cell, side) === other);
      return `${sideTo(course[at - 1]) ?? ""}>${sideTo(course[at + 1]) ?? ""}`;
    });
    return { op: "hex.map", size, heights, rivers, solid: `${solid}/10`, depth: "1/2" };
  }

  /** @param {Answer} answer */
  function meshOf({ vertices, triangles }) {
    const corners = triangles.map((/** @type {number[]} */ indices) =>
      indices.map((index) => vertices[index]),
    );
    return new Mesh(corners.filter((/** @type {Vertex[]} */ triangle) => triangle.every(Boolean)));
  }

  /** Heights are whole, so only a bed is at a fraction. @param {Vertex[]} triangle */
  const styleOf = (triangle) =>
    triangle.some(([, y]) => String(y).includes("/")) ? "water" : "land";

  /** @param {State} state @param {Tip} tip */
  const cellOf = ({ course }, tip) => course[tip === "end" ? course.length - 1 : 0];

  /**
   * Moves a tip to a neighbour: onward, or one cell back. False if it may not go there.
   * @param {State} state @param {Tip} tip @param {number} to
   */
  function step(state, tip, to) {
    const course = tip === "end" ? [...state.course] : [...state.course].reverse();
    if (to === course.at(-2)) course.pop();
    else if (to >= 0 && !course.includes(to)) course.push(to);
    else return refuse(state, to);
    state.earlier.push(state.course);
    state.course = tip === "end" ? course : course.reverse();
    state.refusal = "";
    return true;
  }

  /** @param {State} state @param {number} to */
  function refuse(state, to) {
    state.refusal =
      to < 0
        ? "That is the edge of the map."
        : `The river already runs through [${address(state, to)}], and a cell holds only one. To shorten it, go back the way that it came.`;
    return false;
  }

  /** Of some cells, the one whose centre is nearest on the ground. @param {State} state @param {number[]} cells @param {Vertex} point */
  function nearest(state, cells, point) {
    const distance = (/** @type {number} */ cell) =>
      Math.hypot(
        ...[0, 2].map((axis) => (centre(state, cell)[axis] - Number(point[axis])) * UNITS[axis]),
      );
    return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }

  /** A quick drag skips cells, so this walks. @param {State} state @param {Tip} tip @param {Vertex} point */
  function lead(state, tip, point) {
    const goal = nearest(state, [...state.heights.keys()], point);
    while (cellOf(state, tip) !== goal) {
      const around = Object.keys(STEPS).map((side) => across(state, cellOf(state, tip), side));
      if (!around.includes(goal) && state.course.includes(goal)) return refuse(state, goal);
      const next = nearest(
        state,
        around.filter((cell) => cell >= 0),
        centre(state, goal),
      );
      if (!step(state, tip, next)) return false;
    }
    return true;
  }

  /** @param {Stage} stage @param {Camera} camera @param {Mesh} land @param {State} state @param {Tip} tip */
  function addTip(stage, camera, land, state, tip) {
    const drag = (/** @type {Point} */ spot) => {
      const point = land.pointAt(camera, spot);
      if (point) lead(state, tip, point);
    };
    const arrow = (/** @type {Point} */ [x, y], /** @type {boolean} */ shift) => {
      const [up, down] = shift ? ["NW", "SE"] : ["NE", "SW"];
      const side = x ? (x > 0 ? "E" : "W") : y > 0 ? up : down;
      step(state, tip, across(state, cellOf(state, tip), side));
    };
    const spot = camera.see(centre(state, cellOf(state, tip)));
    const style = tip === "end" ? "second" : "first";
    stage.handle(`The river's ${tip}`, spot, drag, { style, step: 1 / 64, arrow, keys: KEYS });
  }

  /** @param {View} view @param {State} state */
  function addControls(view, state) {
    const end = cellOf(state, "end");
    const raise = (/** @type {number} */ to) => (state.heights[end] = to);
    const undo = () => Object.assign(state, { course: state.earlier.pop(), refusal: "" });
    const text = solve({ op: "fraction.reduce", a: `${state.solid}/10` }).value;
    view.note(
      ...(state.refusal
        ? [mark("wrong", state.refusal)]
        : [
            mark("first", "Blue"),
            " is the source and ",
            mark("second", "orange"),
            ` the end. With the focus on one, ${KEYS}`,
          ]),
    );
    view.controls(
      control.button("Undo", undo, { disabled: !state.earlier.length }),
      control.slider(`Height of [${address(state, end)}]`, state.heights[end], raise, {
        min: 0,
        max: MOST_HEIGHT,
      }),
      control.slider("Solid", state.solid, (to) => (state.solid = to), { min: 5, max: 10, text }),
      control.toggle("Leave the last cell dry", state.dammed, (to) => (state.dammed = to)),
    );
    view.controls(...Camera.sliders(state));
  }

  /** @param {View} view @param {State} state @param {Question} asked */
  function tryIfItFits(view, { course }, asked) {
    if (course.length > 1 || !view.mistake?.startsWith("map-path/")) return view.tryMistake(asked);
    view.verdict(true, "It needs a river of at least two cells.");
    return null;
  }

  /** @param {View} view @param {State} state */
  function draw(view, state) {
    const camera = new Camera(state, UNITS);
    const extremes = state.heights.flatMap((_, cell) => [
      centre(state, cell, 0),
      centre(state, cell),
    ]);
    const stage = view.stage(camera.frame(extremes, 1, 1.9), { margin: [0, 4, 0, 4] });
    const asked = question(state);
    const answer = solve(asked);
    const land = meshOf(
      answer.error ? solve({ ...asked, rivers: asked.rivers.map(() => null) }) : answer,
    );
    addControls(view, state);
    addTip(stage, camera, land, state, "source");
    addTip(stage, camera, land, state, "end");
    if (answer.error) {
      land.draw(stage, camera, styleOf);
      stage.line(
        state.course.map((cell) => camera.see(centre(state, cell))),
        "wrong crack dashed",
      );
      view.describe(`The library refuses this map: “${answer.error}”.`);
      view.verdict(true, "There is no mesh to get wrong.");
      return;
    }
    const mistaken = tryIfItFits(view, state, asked);
    const shown = mistaken ? meshOf({ ...answer, ...mistaken }) : land;
    shown.draw(stage, camera, styleOf);
    if (mistaken) shown.judge(view, stage, camera, land);
    const cells = state.course.map((cell) => `[${address(state, cell)}]`).join(", ");
    const river =
      state.course.length > 1 ? `The river runs through ${cells}.` : "There is no river.";
    const size = `${answer.vertices.length} vertices and ${answer.triangles.length} triangles`;
    view.describe(
      `${state.refusal ? "The river stays as it was. " : ""}${river} The true mesh has ${size}.`,
    );
  }

  const hills = [0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0];
  const flat = hills.map(() => 0);
  /** @type {State} */
  const start = {
    size: [4, 3],
    course: [8, 4, 5, 1, 2, 3],
    earlier: [],
    refusal: "",
    heights: hills,
    solid: 8,
    dammed: false,
    tilt: 45,
    turn: 0,
  };

  /**
   * On level ground, since neither exercise sees a height. It can show one river or none.
   * @param {Question} asked @returns {State | null}
   */
  function stateOf({ size, rivers = [] }) {
    const length = size[0] * size[1];
    if (length > MOST_CELLS) return null;
    const source = rivers.findIndex((/** @type {string | null} */ it) => it?.startsWith(">"));
    const state = {
      ...start,
      size,
      course: [Math.max(0, source)],
      earlier: [],
      heights: Array(length).fill(0),
      tilt: 0,
    };
    for (let out; source >= 0 && (out = rivers[cellOf(state, "end")]?.split(">")[1]);)
      state.course.push(across(state, cellOf(state, "end"), out));
    const same = question(state).rivers.every((river, cell) => river === (rivers[cell] ?? null));
    return same && !state.course.includes(-1) ? state : null;
  }

  /** @type {Record<string, State>} */
  const presets = {
    Downhill: start,
    "Sharp bends": { ...start, course: [0, 4, 1, 5, 2, 6, 3], heights: flat, tilt: 0 },
    "Gentle bends": { ...start, course: [1, 2, 6, 9, 8, 4], heights: flat, tilt: 0 },
    "Source beside its end": { ...start, course: [9, 5] },
    Cliffs: { ...start, solid: 10, tilt: 55 },
    "Into a dry cell": { ...start, dammed: true },
  };

  liveFigure("river-map", {
    invitation: "Drag either end of the river into the next cell, or back along its course.",
    presets,
    mistakes: ["map-join/no-corners", "map-join/not-reversed", "map-join/all-six-sides"],
    exercises: ["map-path", "map-join"],
    stateOf,
    question,
    draw,
  });
})();
