// A small map whose river the reader leads from cell to cell.
(() => {
  /**
   * @typedef {object} Land
   * @property {number[]} course the cells that the river visits, as indices
   * @property {number[]} heights
   * @property {number} solid in tenths
   * @property {boolean} dammed whether the last cell is left dry, which is an error
   * @typedef {Land & Angles} State
   */

  const [COLUMNS, ROWS] = [4, 3];
  const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, index) => index);
  const MOST_HEIGHT = 2;
  const UNITS = [Math.sqrt(3) / 2, 0.45, 1];
  /** @type {Record<string, string>} */
  const SIDE_TOWARDS = {
    "0,1": "NE",
    "1,0": "E",
    "1,-1": "SE",
    "0,-1": "SW",
    "-1,0": "W",
    "-1,1": "NW",
  };

  const address = (/** @type {number} */ cell) => [cell % COLUMNS, Math.floor(cell / COLUMNS)];

  /** "" unless they are neighbours. @param {number} cell @param {number | undefined} other */
  function side(cell, other) {
    if (other === undefined) return "";
    return (
      SIDE_TOWARDS[String(address(other).map((part, axis) => part - address(cell)[axis]))] ?? ""
    );
  }

  /** @param {number} cell @param {number} height @returns {Vertex} */
  function centre(cell, height) {
    const [q, r] = address(cell);
    return [2 * q + r, height, 1.5 * r];
  }

  /** @param {State} state */
  function question({ course, heights, solid, dammed }) {
    const rivers = CELLS.map((cell) => {
      const at = course.indexOf(cell);
      if (at < 0 || course.length < 2 || (dammed && at === course.length - 1)) return null;
      return `${side(cell, course[at - 1])}>${side(cell, course[at + 1])}`;
    });
    return {
      op: "hex.map",
      size: [COLUMNS, ROWS],
      heights,
      rivers,
      solid: `${solid}/10`,
      depth: "1/2",
    };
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

  /** @param {Stage} stage @param {Camera} camera @param {State} state */
  function addMouth(stage, camera, { course, heights }) {
    const mouth = course[course.length - 1];
    const spot = (/** @type {number} */ cell) => camera.see(centre(cell, heights[cell]));
    const lead = (/** @type {Point} */ [x, y]) => {
      const distance = (/** @type {number} */ cell) =>
        Math.hypot(spot(cell)[0] - x, spot(cell)[1] - y);
      const near = CELLS.filter((cell) => cell === mouth || side(mouth, cell));
      const [to] = near.sort((a, b) => distance(a) - distance(b));
      if (course.includes(to)) course.length = course.indexOf(to) + 1;
      else course.push(to);
    };
    stage.handle("The river's end", spot(mouth), lead, {
      style: "second",
      step: 1 / 64,
      stride: 1.4,
    });
  }

  /** @param {View} view @param {State} state */
  function addControls(view, state) {
    const mouth = state.course[state.course.length - 1];
    const raise = (/** @type {number} */ to) => (state.heights[mouth] = to);
    const text = solve({ op: "fraction.reduce", a: `${state.solid}/10` }).value;
    view.controls(
      control.slider(`Height of [${address(mouth)}]`, state.heights[mouth], raise, {
        min: 0,
        max: MOST_HEIGHT,
      }),
      control.slider("Solid", state.solid, (to) => (state.solid = to), { min: 5, max: 10, text }),
      control.toggle("Leave the last cell dry", state.dammed, (to) => (state.dammed = to)),
    );
    view.controls(...Camera.sliders(state));
  }

  /** @param {View} view @param {State} state */
  function draw(view, state) {
    const camera = new Camera(state, UNITS);
    const extremes = CELLS.flatMap((cell) => [centre(cell, 0), centre(cell, state.heights[cell])]);
    const stage = view.stage(camera.frame(extremes, 1, 1.9), { margin: [0, 4, 0, 4] });
    addControls(view, state);
    addMouth(stage, camera, state);
    const asked = question(state);
    const answer = solve(asked);
    if (answer.error) {
      meshOf(solve({ ...asked, rivers: CELLS.map(() => null) })).draw(stage, camera, styleOf);
      stage.line(
        state.course.map((cell) => camera.see(centre(cell, state.heights[cell]))),
        "wrong crack dashed",
      );
      view.describe(`The library refuses this map: “${answer.error}”.`);
      view.verdict(true, "There is no mesh to get wrong.");
      return;
    }
    const mistaken = view.tryMistake(asked);
    const shown = meshOf(mistaken ? { ...answer, ...mistaken } : answer);
    shown.draw(stage, camera, styleOf);
    if (mistaken) shown.judge(view, stage, camera, meshOf(answer));
    const cells = state.course.map((cell) => `[${address(cell)}]`).join(", ");
    view.describe(
      `${state.course.length > 1 ? `The river runs through ${cells}.` : "There is no river."} The true ` +
        `mesh has ${answer.vertices.length} vertices and ${answer.triangles.length} triangles.`,
    );
  }

  const hills = [0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0];
  const flat = CELLS.map(() => 0);
  const start = {
    course: [8, 4, 5, 1, 2, 3],
    heights: hills,
    solid: 8,
    dammed: false,
    tilt: 45,
    turn: 0,
  };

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
    invitation: "Drag the river’s end into the next cell, or back along its course.",
    presets,
    mistakes: ["map-join/no-corners", "map-join/not-reversed", "map-join/all-six-sides"],
    question,
    draw,
  });
})();
