// One cell with a straight river: its direction, the middle row's step, and the view.
(() => {
  /** @typedef {Angles & {from: number, step: number, flat: boolean}} State `step` is in 120ths */

  const SIDES = ["NE", "E", "SE", "SW", "W", "NW"];
  const UNITS = [Math.sqrt(3) / 2, 1, 1];
  const [SIXTH, QUARTER] = [20, 30];

  /** An exercise has no step to set, so while one is shown the question has none. */
  let showsExercise = false;

  const reduced = (/** @type {number} */ step) =>
    solve({ op: "fraction.reduce", a: `${step}/120` }).value;

  /** @param {State} state */
  function question({ from, step, flat }) {
    const river = { op: "hex.cell", in: SIDES[from], out: SIDES[(from + 3) % 6] };
    return {
      ...river,
      solid: 1,
      depth: flat ? 0 : "1/3",
      step: reduced(showsExercise ? SIXTH : step),
    };
  }

  /** @param {Vertex[]} triangle */
  const styleOf = (triangle) => (triangle.some(([, y]) => toNumber(y) < 0) ? "water" : "land");

  /**
   * Draws the rows of a wet sector, and gives the channel's width at its middle in sides.
   * @param {Stage} stage @param {Camera} camera @param {Answer} sector
   */
  function measure(stage, camera, { middle, rim }) {
    const span = (/** @type {Vertex} */ a, /** @type {Vertex} */ b) =>
      Math.hypot(...camera.place(a).map((part, axis) => part - camera.place(b)[axis]));
    const banks = [middle[1], middle[3]].map((vertex) => camera.see(vertex));
    stage.line(banks, "second thick");
    for (const bank of banks) stage.dot(bank, "second", 3.5);
    return span(middle[1], middle[3]) / span(rim[0], rim[4]);
  }

  /** @param {Stage} stage @param {Camera} camera @param {Vertex} crossing @param {string} words */
  function signpost(stage, camera, [x, y, z], words) {
    stage.label(camera.see([toNumber(x) * 1.22, y, toNumber(z) * 1.22]), words, "bold");
  }

  /** @param {View} view @param {State} state */
  function addControls(view, state) {
    /** @type {[number, string][]} */
    const courses = SIDES.map((side, index) => [index, `${side} to ${SIDES[(index + 3) % 6]}`]);
    const text = reduced(state.step);
    view.controls(
      control.choice("River", state.from, (to) => (state.from = to), courses),
      !view.mistake &&
        control.slider("Step", state.step, (to) => (state.step = to), {
          min: SIXTH,
          max: QUARTER,
          text,
        }),
    );
    view.controls(...Camera.sliders(state));
  }

  /** @param {View} view @param {State} state */
  function draw(view, state) {
    showsExercise = view.mistake !== null;
    const asked = question(state);
    const camera = new Camera(state, UNITS);
    const stage = view.stage([-1.22, -1.08, 1.22, 1.08], { height: 380, margin: [8, 8, 8, 8] });
    addControls(view, state);
    const truth = new Mesh(solve(asked).triangles);
    const mistaken = view.tryMistake(asked);
    const shown = mistaken ? new Mesh(mistaken.triangles) : truth;
    shown.draw(stage, camera, styleOf);

    const sectors = [asked.in, asked.out].map((sector) =>
      solve({ ...asked, op: "hex.sector", sector }),
    );
    signpost(stage, camera, sectors[0].rim[2], "in");
    signpost(stage, camera, sectors[1].rim[2], "out");
    const river = `A river from ${asked.in} to ${asked.out}, in ${shown.triangles.length} triangles`;
    if (mistaken) {
      shown.judge(view, stage, camera, truth);
      view.describe(`${river}, as the mistake builds it.`);
      return;
    }
    const [width] = sectors.map((sector) => measure(stage, camera, sector));
    const fate = asked.step === "1/6" ? "just as at the rim" : "pinched from 0.5 at the rim";
    view.describe(
      `${river}. With a step of ${asked.step}, the channel at the middle rows (orange) is ` +
        `${Number(width.toFixed(4))} of a side wide, ${fate}.`,
    );
  }

  const above = { from: 4, step: SIXTH, flat: false, tilt: 0, turn: 0, mistake: null };

  /** @type {Record<string, State & {mistake: string | null}>} */
  const presets = {
    Pinched: { ...above, step: QUARTER },
    "Straight banks": above,
    "The bed": { ...above, tilt: 50, turn: 80 },
    "Dry sectors unmoved": { ...above, tilt: 25, turn: 0, mistake: "hex-river/dry-unmoved" },
    "From the north-east": { ...above, from: 0 },
  };

  liveFigure("hex-river", {
    invitation:
      "Slide the step from 1/4 down to 1/6 and watch the banks straighten. Tilt the cell to see its bed.",
    presets,
    mistakes: [
      "hex-river/dry-unmoved",
      "hex-river/quarter-step",
      "hex-river/centre-not-sunk",
      "hex-river/no-channel-quads",
      "hex-river/left-right-exchanged",
      "hex-river/reversed-winding",
    ],
    exercises: ["hex-river", "hex-patch", "hex-rotate"],
    stateOf: (asked) => ({
      from: SIDES.indexOf(asked.in),
      step: SIXTH,
      tilt: 25,
      turn: 0,
      flat: toNumber(asked.depth ?? 1) === 0,
    }),
    question,
    draw,
  });
})();
