// A bus tick by tick, with shifts to drag and every setting of the simulator.
(() => {
  /** @typedef {[number, number, number, number]} Node value, priority, joins, leaves */
  /**
   * @typedef {object} State
   * @property {Node[]} nodes
   * @property {number[]} delay
   * @property {boolean} latch
   * @property {string} arithmetic
   * @property {number} epoch 0 for none
   * @property {number} tick the one that is described
   */

  const TICKS = 15;
  const MOST_NODES = 5;
  const DELAYS = [0, 1, 2, 3, 4, 5, 6, 7];
  const SIGNALS = ["S", "N", "P"];

  /** @param {State} state */
  function question({ nodes, delay, latch, arithmetic, epoch }) {
    const timed = nodes.map((node) => [...node.slice(0, 3), node[3] < TICKS ? node[3] : null]);
    const settings = { delay, latch, arithmetic, ...(epoch ? { epoch } : {}) };
    return { op: "bus.simulate", nodes: timed, ticks: TICKS, ...settings };
  }

  /** @param {number[][]} nodes */
  const unusedPriority = (nodes) =>
    [...Array(nodes.length + 1).keys()].findIndex((it) => nodes.every((node) => node[1] !== it));

  /** @param {Node} node @param {number} tick */
  const isOn = ([, , joins, leaves], tick) => joins <= tick && tick < leaves;

  /** Who would win on an ideal bus. @param {State} state @param {number} tick @returns {number[]} */
  function rightful({ nodes, epoch }, tick) {
    const start = epoch ? tick - (tick % epoch) : tick;
    const entered = [...nodes.keys()].filter((i) => isOn(nodes[i], start));
    const ideal = solve({ op: "bus.arbitrate", nodes: entered.map((i) => nodes[i].slice(0, 2)) });
    return ideal.winners.map((/** @type {number} */ place) => entered[place]);
  }

  /** Each exercise models one kind of bus. @param {View} view @param {State} state */
  function tryOnItsOwnBus(view, state) {
    if (!view.mistake) return null;
    const needsEpochs = view.mistake.startsWith("tick-epoch");
    if (state.arithmetic === "exact" && needsEpochs === state.epoch > 0)
      return view.tryMistake(question(state));
    const epochs = needsEpochs ? "epochs" : "no epochs";
    view.verdict(true, `It has no part in this bus. Choose exact arithmetic and ${epochs}.`);
    return null;
  }

  /** @param {Stage} stage @param {State} state @param {number} tick @param {number[]} live @param {number[]} wrong */
  function drawTick(stage, state, tick, live, wrong) {
    const greatest = rightful(state, tick);
    state.nodes.forEach((node, i) => {
      const cell = [tick + 0.08, -i - 0.62, tick + 0.92, -i - 0.08];
      if (live.includes(i)) stage.box(cell, greatest.includes(i) ? "first solid" : "second");
      else if (isOn(node, tick)) stage.dot([tick + 0.5, -i - 0.35], "ink", 2);
      if (wrong.includes(i) !== live.includes(i)) stage.box(cell, "wrong hollow");
    });
    const style = tick === state.tick ? "ink bold small" : "faint small";
    stage.label([tick + 0.5, 0], tick, style, [0, -12]);
    if (state.epoch && tick % state.epoch === 0)
      stage.line(
        [
          [tick, 0],
          [tick, -state.nodes.length],
        ],
        "ink dashed thin",
      );
  }

  /** @param {Stage} stage @param {Node} node @param {number} i */
  function drawShift(stage, node, i) {
    const y = -i - 0.8;
    const [, , joins, leaves] = node;
    stage.label([0, -i - 0.35], i, "ink bold", [-14, 0]);
    stage.line(
      [
        [joins, y],
        [leaves, y],
      ],
      "faint",
    );
    stage.handle(`Node ${i} joins`, [joins, y], ([x]) => (node[2] = x), {
      style: "faint",
      within: [0, y, leaves - 1, y],
    });
    stage.handle(`Node ${i} leaves`, [leaves, y], ([x]) => (node[3] = x), {
      style: "faint",
      within: [joins + 1, y, TICKS, y],
    });
  }

  /** Outlines the chosen tick, and marks where its sums come from. @param {Stage} stage @param {State} state */
  function drawCursor(stage, { nodes, tick, delay }) {
    stage.box([tick, -nodes.length, tick + 1, 0], "ink hollow thin");
    SIGNALS.forEach((signal, i) => {
      const from = tick - 1 - delay[i];
      if (from >= 0)
        stage.label([from + 0.5, -nodes.length], signal, "ink small", [0, 11 + 13 * i]);
    });
  }

  /** @param {View} view @param {State} state */
  function showSettings(view, state) {
    const { nodes, delay, epoch } = state;
    view.controls(
      control.stepper("Tick", state.tick, (to) => (state.tick = to), { min: 0, max: TICKS - 1 }),
    );
    view.controls(
      control.slider("Epoch", epoch, (to) => (state.epoch = to), {
        min: 0,
        max: TICKS,
        text: epoch ? `${epoch} ticks` : "none",
      }),
    );
    view.controls(
      ...SIGNALS.map((signal, i) =>
        control.choice(`${signal} delay`, delay[i], (to) => (delay[i] = to), DELAYS),
      ),
      control.toggle("Latch", state.latch, (to) => (state.latch = to)),
      control.choice("Arithmetic", state.arithmetic, (to) => (state.arithmetic = to), [
        "exact",
        "wrap",
        "difference",
      ]),
    );
    view.table(
      ["Node", "Value", "Priority"],
      nodes.map((node, i) => [
        i,
        control.integer(`Value of node ${i}`, node[0], (to) => (node[0] = to), { size: 11 }),
        control.integer(`Priority of node ${i}`, node[1], (to) => (node[1] = to)),
      ]),
    );
    const add = () => nodes.push([0, unusedPriority(nodes), 0, TICKS]);
    view.controls(
      control.button("Add a node", add, { disabled: nodes.length === MOST_NODES }),
      control.button("Remove one", () => nodes.pop(), { disabled: nodes.length === 1 }),
    );
  }

  /** @param {State} state @param {Answer} answer */
  function narrate({ tick }, { live, seen }) {
    const [value, count, priority] = seen[tick];
    const trace = live.map((/** @type {number[]} */ nodes) => nodes.join("+") || "none");
    const sums = `S = ${value}, N = ${count} and P = ${priority}`;
    return `On tick ${tick} the nodes see ${sums}. The senders, from tick 0: ${trace.join(", ")}.`;
  }

  /** @param {number[][]} nodes @param {Partial<State>} settings @returns {State} */
  function bus(nodes, settings) {
    return {
      nodes: nodes.map(([value, priority, joins = 0, leaves = TICKS]) => [
        value,
        priority,
        joins,
        leaves,
      ]),
      delay: [0, 0, 0],
      latch: false,
      arithmetic: "exact",
      epoch: 0,
      tick: 1,
      ...settings,
    };
  }

  const level = [1, 1, 1];
  const skew = [0, 1, 0];
  const ladder = [5, 4, 3, 0].map((value, i) => [value, i]);
  const large = [0, 357913942, 715827883].map((value, i) => [value, i]);

  liveFigure("bus-timeline", {
    invitation:
      "Drag the knobs to say when each node is on. Pick a failure and try to cure it with epochs.",
    presets: {
      Epochs: bus(
        [
          [2, 3],
          [3, 2, 0, 8],
          [1, 1, 4],
        ],
        { delay: skew, epoch: 5, tick: 7 },
      ),
      "A loser returns": bus(
        [
          [2, 3],
          [3, 2],
          [1, 1, 4],
        ],
        { delay: level, tick: 6 },
      ),
      "The winner leaves": bus(
        [
          [2, 3],
          [3, 2, 0, 4],
        ],
        { delay: level, latch: true, tick: 6 },
      ),
      Flicker: bus([[1, 1]], { delay: skew }),
      "Wrong winner": bus(
        [
          [2, 1],
          [1, 1, 1],
        ],
        { delay: skew, latch: true, tick: 2 },
      ),
      "Wrap: nobody": bus(
        [
          [0, 0],
          [2 ** 30, 1],
        ],
        { latch: true, arithmetic: "wrap" },
      ),
      "Wrap: the middle": bus(large, { latch: true, arithmetic: "wrap" }),
      "Just long enough": bus(ladder, { delay: level, epoch: 7, tick: 6 }),
      "One tick short": bus(ladder, { delay: level, epoch: 6, tick: 5 }),
    },
    mistakes: [
      "tick-epoch/never-waits",
      "tick-epoch/value-delay",
      "tick-epoch/free-counter",
      "tick-epoch/leaves-early",
      "tick-epoch/stays-latched",
      "tick-node/looks-first",
      "tick-node/never-latches",
      "tick-node/always-latches",
    ],
    exercises: ["tick-node", "tick-epoch"],
    stateOf({ nodes, ticks, delay = [0, 0, 0], latch = false, epoch = 0 }) {
      const fits =
        nodes.length > 0 && nodes.length <= MOST_NODES && Math.max(ticks, epoch) <= TICKS;
      if (!fits || !delay.every((/** @type {number} */ it) => DELAYS.includes(it))) return null;
      const shifts = nodes.map((/** @type {number[]} */ node) => [
        ...node.slice(0, 3),
        Math.min(node[3] ?? TICKS, TICKS),
      ]);
      if (shifts.some((/** @type {number[]} */ node) => node[2] >= TICKS)) return null;
      return bus(shifts, { delay, latch, epoch, tick: ticks - 1 });
    },
    question,
    draw(view, state) {
      const answer = solve(question(state));
      const wrong = tryOnItsOwnBus(view, state) ?? answer;
      const rows = state.nodes.length;
      const stage = view.stage([0, -rows, TICKS, 0], {
        height: 50 * rows,
        stretch: true,
        margin: [26, 24, 12, 46],
      });
      for (let tick = 0; tick < TICKS; tick++)
        drawTick(stage, state, tick, answer.live[tick], wrong.live[tick]);
      drawCursor(stage, state);
      state.nodes.forEach((node, i) => drawShift(stage, node, i));
      view.note(
        mark("first", "Blue"),
        ": the greatest node sends. ",
        mark("second", "Orange"),
        ": a lesser one does. A dot is a node that is on but silent. ",
        "S, N and P mark the ticks that the outlined tick sees.",
        wrong === answer ? "" : mark("wrong", " Red marks where the mistake differs."),
      );
      showSettings(view, state);
      view.describe(narrate(state, answer));
    },
  });
})();
