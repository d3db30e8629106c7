// A bus whose nodes can be edited, one round at a time.
(() => {
  /** @typedef {{nodes: number[][], step: number, range: number[]}} State */
  /** @typedef {{value: number, count: number, priority: number, dropped: number[]}} Round */

  const MOST_NODES = 8;

  /** The round, from 0, in which a node drops, or Infinity. @param {Answer} answer @param {number} node */
  function dropsIn(answer, node) {
    const round = answer.rounds.findIndex((/** @type {Round} */ it) => it.dropped.includes(node));
    return round < 0 ? Infinity : round;
  }

  /** Whether a node that drops was at the mean value, so that its priority decided. @param {number[]} node @param {Round} round */
  const losesTie = ([value], round) => BigInt(value) * BigInt(round.count) === BigInt(round.value);

  /** A scale that holds zero and these values, with room to drag. @param {number[][]} nodes */
  function scaleFor(nodes) {
    const values = nodes.map(([value]) => value);
    const [low, high] = [Math.min(0, ...values), Math.max(3, ...values)];
    const spare = Math.ceil((high - low) / 10);
    return [low && Math.max(INT32.min, low - spare), Math.min(INT32.max, high + spare)];
  }

  /** @param {number[][]} nodes */
  const unusedPriority = (nodes) =>
    [...Array(nodes.length + 1).keys()].findIndex((it) => nodes.every((node) => node[1] !== it));

  /** @param {number} round */
  const fate = (round) => (round === Infinity ? "never" : String(round + 1));

  /** @param {number[]} nodes */
  const named = (nodes) => `${nodes.length > 1 ? "nodes" : "node"} ${nodes.join(", ")}`;

  /**
   * The chosen mistake's answer. One exercise lets the lowest ID win, so it gets the same
   * bus with the priorities reversed, and only the nodes' fates are compared.
   * @param {View} view @param {State} state @param {Answer} truth
   */
  function tryFates(view, { nodes }, truth) {
    if (!view.mistake?.startsWith("bus-low-id/"))
      return view.tryMistake({ op: "bus.arbitrate", nodes });
    const reversed = nodes.map(([value, priority]) => [value, -1 - priority]);
    const question = { op: "bus.arbitrate", nodes: reversed, low_priority_wins: true };
    const answer = view.tryMistake(question);
    const node = nodes.findIndex((_, i) => answer && dropsIn(answer, i) !== dropsIn(truth, i));
    if (answer && node >= 0) view.verdict(false, `It changes the fate of node ${node}.`);
    return answer;
  }

  /** @param {View} view @param {State} state @param {Answer} answer @param {number} step */
  function drawNodes(view, state, answer, step) {
    const [low, high] = state.range;
    const right = state.nodes.length;
    const stage = view.stage([0, low, right, high], {
      height: 210,
      stretch: true,
      margin: [12, 30, 12, 64],
    });
    /** @type {Round | undefined} */
    const round = answer.rounds[step];
    const level = (/** @type {number} */ y, /** @type {string} */ style) =>
      stage.line(
        [
          [0, y],
          [right, y],
        ],
        style,
      );
    level(low, "faint thin");
    if (round) level(round.value / round.count, "second dashed");

    state.nodes.forEach((node, i) => {
      const last = dropsIn(answer, i);
      const [style, word] =
        last < step
          ? ["faint", "out"]
          : last === step
            ? ["wrong", "drops"]
            : round
              ? ["first", "stays"]
              : ["right", "wins"];
      const x = i + 0.5;
      stage.line(
        [
          [x, low],
          [x, node[0]],
        ],
        `${style} ${last < step ? "thin" : "thick"}`,
      );
      stage.label([x, node[0]], node[0], `${style} small`, [0, -19]);
      stage.label([x, low], i, "ink bold", [0, 22]);
      stage.label([x, low], word, `${style} small`, [0, 39]);
      if (round && last === step)
        stage.label([x, low], losesTie(node, round) ? "on p" : "on A", "wrong small", [0, 54]);
      stage.handle(`Value of node ${i}`, [x, node[0]], (to) => (node[0] = Math.round(to[1])), {
        style,
        stride: Math.ceil((high - low) / 20),
        within: [x, low, x, high],
      });
    });
  }

  /** @param {Answer} answer @param {number} step @param {number[][]} nodes */
  function narrate({ rounds, winners }, step, nodes) {
    const outcome =
      winners.length > 1 ? `The twins, ${named(winners)}, are left` : `Node ${winners[0]} wins`;
    const ending = `${outcome} after ${rounds.length} round${rounds.length === 1 ? "" : "s"}.`;
    if (step === rounds.length) return ending;
    const { value, count, priority, dropped } = rounds[step];
    const sums = `S = ${value}, N = ${count} and P = ${priority}`;
    const reasons = ["on value: A·N < S.", "on priority: A·N = S, and p·N < P."].map(
      (reason, tie) => {
        const losers = dropped.filter(
          (/** @type {number} */ i) => losesTie(nodes[i], rounds[step]) === Boolean(tie),
        );
        return losers.length
          ? ` N${named(losers).slice(1)} drop${losers.length > 1 ? "" : "s"} ${reason}`
          : "";
      },
    );
    return `In round ${step + 1}, ${sums}.${reasons.join("")} ${ending}`;
  }

  /** @param {View} view @param {State} state @param {Answer} truth @param {Answer | null} wrong */
  function tabulate(view, state, truth, wrong) {
    const rows = state.nodes.map((node, i) => {
      const setValue = (/** @type {number} */ value) => {
        node[0] = value;
        state.range = scaleFor(state.nodes);
      };
      const round = dropsIn(truth, i);
      const other = wrong ? dropsIn(wrong, i) : round;
      return [
        i,
        control.integer(`Value of node ${i}`, node[0], setValue),
        control.integer(`Priority of node ${i}`, node[1], (priority) => (node[1] = priority)),
        [
          fate(round),
          round < Infinity && losesTie(node, truth.rounds[round]) ? ", on priority" : "",
          other === round ? "" : mark("wrong", ` ✗\u00a0${fate(other)}`),
        ],
      ];
    });
    view.table(["Node", "Value", "Priority", "Out in round"], rows);
  }

  /** @param {number[]} values @param {number[]} priorities @param {number[]} range @returns {State} */
  function bus(values, priorities, range = [0, 10]) {
    return { nodes: values.map((value, i) => [value, priorities[i]]), step: 0, range };
  }

  liveFigure("bus-rounds", {
    invitation:
      "Drag the values or type them, and step through the rounds. The dashed line is the mean. A node drops on its value, A, or on its priority, p.",
    presets: {
      "Five nodes": bus([3, 8, 6, 8, 1], [5, 1, 4, 3, 2]),
      "Value beats priority": bus([2, 1], [1, 2], [0, 4]),
      "Equal values": bus([2, 2], [1, 2], [0, 4]),
      Neighbours: bus([1, 2], [1, 1], [0, 4]),
      Twins: bus([5, 3, 5], [1, 9, 1]),
      "At the mean": bus([1, 2, 3], [5, 0, 4], [0, 4]),
      Ladder: bus([0, 12, 15, 16, 17], [4, 3, 2, 1, 0], [0, 18]),
      "Past 32 bits": bus([0, 357913942, 715827883], [0, 1, 2], [0, 800000000]),
    },
    mistakes: [
      "bus-low-id/division",
      "bus-low-id/priority-always",
      "bus-low-id/priority-never",
      "bus-low-id/value-or-equal",
      "bus-low-id/narrow",
      "bus-running-sums/mid-round",
      "bus-placings/one-round",
      "bus-placings/low-priority",
      "bus-placings/until-one",
    ],
    exercises: ["bus-low-id", "bus-running-sums", "bus-placings"],
    stateOf({ nodes, low_priority_wins: reversed }) {
      if (nodes.length < 1 || nodes.length > MOST_NODES) return null;
      const shown = nodes.map((/** @type {number[]} */ [value, id]) => [
        value,
        reversed ? -1 - id : id,
      ]);
      return { nodes: shown, step: 0, range: scaleFor(shown) };
    },
    question: ({ nodes }) => ({ op: "bus.arbitrate", nodes }),
    draw(view, state) {
      const { nodes } = state;
      const answer = solve({ op: "bus.arbitrate", nodes });
      const step = Math.min(state.step, answer.rounds.length);
      drawNodes(view, state, answer, step);
      const max = answer.rounds.length;
      const text = step < max ? `${step + 1} of ${max}` : "the end";
      view.controls(
        control.stepper("Round", step, (to) => (state.step = to), { min: 0, max, text }),
      );
      tabulate(view, state, answer, tryFates(view, state, answer));
      const add = () => nodes.push([0, unusedPriority(nodes)]);
      const remove = () => {
        nodes.pop();
        state.range = scaleFor(nodes);
      };
      view.controls(
        control.button("Add a node", add, { disabled: nodes.length === MOST_NODES }),
        control.button("Remove one", remove, { disabled: nodes.length === 1 }),
      );
      view.describe(narrate(answer, step, nodes));
    },
  });
})();
