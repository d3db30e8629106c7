// Two values on the number line, the doubles that stand in for them, and both verdicts.
(() => {
  /** @typedef {{a: string[], b: string}} State As typed; `a` is a sum of one or two. */

  const RELATIONS = ["a < b", "a = b", "a > b"];
  const MOST_POSTS = 24;
  const MOST_DIGITS = 18;

  /** @param {string} fraction */
  const partsOf = (fraction) => [...fraction.split("/"), "1"].slice(0, 2).map(BigInt);
  /** @param {bigint} limit @returns {(fraction: string) => boolean} */
  const within = (limit) => (fraction) =>
    partsOf(fraction).every((part) => -limit <= part && part <= limit);
  /** Lets a phone put the denominator on a line of its own. @param {string} fraction */
  const breakable = (fraction) => fraction.replace("/", "/\u200b");
  /** @param {string} typed */
  const termsOf = (typed) => typed.split("+").map((term) => term.trim());

  /**
   * A fraction, a decimal or a mixed number as "n/d", or "" if it is none of those.
   * @param {string} term
   */
  function fractionOf(term) {
    const typed = term.replace(/\s*\/\s*/, "/");
    const decimal = /^(-?\d*)\.(\d+)$/.exec(typed);
    if (decimal) return `${BigInt(decimal[1] + decimal[2])}/1${"0".repeat(decimal[2].length)}`;
    const mixed = /^(-?)(\d+)\s+(\d+)\/(\d+)$/.exec(typed);
    if (mixed) {
      const [whole, top, bottom] = mixed.slice(2).map(BigInt);
      return `${mixed[1]}${whole * bottom + top}/${bottom}`;
    }
    return /^-?\d+(\/-?\d+)?$/.test(typed) ? typed : "";
  }

  /** @param {number} most @returns {(typed: string) => string | undefined} */
  const refusing = (most) => (typed) => {
    const terms = termsOf(typed).map(fractionOf);
    if (terms.length > most || terms.includes(""))
      return `Type a number such as 3/10, 0.3 or 1 1/2${most > 1 ? ", or two with + between" : ""}.`;
    if (!terms.every(within(10n ** BigInt(MOST_DIGITS))))
      return `As a fraction, a part may be 1 with ${MOST_DIGITS} zeros, but no larger.`;
    return terms.some((term) => partsOf(term)[1] === 0n) ? "A denominator cannot be 0." : undefined;
  };

  /** @param {string[]} terms @returns {string} */
  function exactSum(terms) {
    const [a, b] = terms.map(fractionOf);
    return b ? solve({ op: "fraction.arithmetic", a, b }).sum : a;
  }

  /** What a game would compute: a decimal is rounded once, as in C. @param {string} term */
  const doubleOf = (term) => (term.includes(".") ? Number(term) : toNumber(fractionOf(term)));
  /** @param {string[]} terms */
  const doubleSum = (terms) => terms.reduce((sum, term) => sum + doubleOf(term), 0);
  /** @param {State} state */
  const questionOf = ({ a, b }) => ({ op: "fraction.compare", a: exactSum(a), b: fractionOf(b) });

  /**
   * Places along the picture, in gaps between doubles from the double nearest to `near`.
   * They are found with bigints, since the picture shows what doubles cannot.
   * @param {string} near
   */
  function scaleAround(near) {
    const { mantissa, exponent } = solve({ op: "fraction.double", a: near });
    const gap = 2 ** exponent;
    const origin = mantissa * gap;
    const ofFraction = (/** @type {string} */ fraction) => {
      const [top, bottom] = partsOf(fraction);
      const shift = BigInt(Math.abs(exponent));
      const [over, under] = exponent < 0 ? [top << shift, bottom] : [top, bottom << shift];
      return Number(over - BigInt(mantissa) * under) / Number(under);
    };
    const ofDouble = (/** @type {number} */ value) => (value - origin) / gap;
    // Half steps, because the gap halves below a power of two.
    const posts = (/** @type {number} */ from, /** @type {number} */ to) => {
      if (mantissa === 0 || to - from > MOST_POSTS) return [];
      const halves = Array.from({ length: 4 * MOST_POSTS + 1 }, (_, i) => i / 2 - MOST_POSTS);
      const places = new Set(halves.map((half) => ofDouble(origin + half * gap)));
      return [...places].filter((place) => from <= place && place <= to);
    };
    return { ofFraction, ofDouble, posts };
  }

  /** @param {View} view @param {string[]} exact @param {number[]} rounded */
  function drawLine(view, exact, rounded) {
    const scale = scaleAround(exact.find((value) => toNumber(value) !== 0) ?? "0");
    const starts = exact.map(scale.ofFraction);
    const ends = rounded.map(scale.ofDouble);
    const [least, most] = [Math.min(...starts, ...ends), Math.max(...starts, ...ends)];
    const margin = Math.max(1.2, (most - least) / 4);
    const [from, to] = [least - margin, most + margin];
    const x = (/** @type {number} */ place) => (100 * (place - from)) / (to - from);

    const stage = view.stage([0, 0, 100, 10], { height: 190, stretch: true, margin: [8, 8, 8, 8] });
    stage.line([[0, 5], [100, 5]], "faint");
    const posts = scale.posts(from, to);
    for (const post of posts) stage.line([[x(post), 4.3], [x(post), 5.7]], "ink thick");
    ["first", "second"].forEach((style, side) => {
      const y = side ? 1.5 : 8.5;
      stage.line([[x(starts[side]), y], [x(starts[side]), 5]], `${style} dashed thin`);
      stage.arrow([x(starts[side]), y], [x(ends[side]), side ? 4.2 : 5.8], style);
      stage.dot([x(starts[side]), y], style, 5);
      stage.label([x(starts[side]), y], side ? "b" : "a", `${style} bold`, [0, side ? 16 : -16]);
    });
    view.note(
      "Each dot is an exact value, and its arrow points to the double that a game would get. ",
      posts.length
        ? "The posts are the only doubles nearby."
        : "At this scale the doubles are too dense to draw.",
    );
  }

  /**
   * A third and its decimal. Doubles confuse them only past int32_t, so no place on the slider
   * answers the exercise fraction-doubles.
   * @param {number} digits @returns {State}
   */
  const thirds = (digits) => ({ a: ["1/3"], b: `${"3".repeat(digits)}/1${"0".repeat(digits)}` });

  /** @param {View} view @param {State} state */
  function showControls(view, state) {
    const setA = (/** @type {string} */ typed) => (state.a = termsOf(typed));
    const setB = (/** @type {string} */ typed) => ([state.b] = termsOf(typed));
    const top = String(partsOf(fractionOf(state.b))[0]).replace("-", "");
    const digits = Math.min(MOST_DIGITS, top.length);
    view.controls(
      control.text("a", state.a.join(" + "), setA, { refuse: refusing(2), size: 22 }),
      control.text("b", state.b, setB, { refuse: refusing(1), size: 38 }),
      control.slider("Digits of 0.333…", digits, (to) => Object.assign(state, thirds(to)), {
        min: 1,
        max: MOST_DIGITS,
        text: String(digits),
      }),
    );
  }

  /** @type {Record<string, State>} */
  const presets = {
    "The race": { a: ["1/10", "2/10"], b: "3/10" },
    "Nearly a third": thirds(15),
    "Nearer still": thirds(17),
    "Spelt differently": { a: ["-21/15"], b: "42/-30" },
    "Two negatives": { a: ["-3/4"], b: "-5/7" },
    "A sign below": { a: ["1/-2"], b: "1/3" },
    "Products past 32 bits": { a: ["50000/50001"], b: "40000/49999" },
    "A sum that doubles hold": { a: ["1/8", "1/4"], b: "3/8" },
  };

  liveFigure("fraction-compare", {
    invitation: "Type two values, or give 0.333… more digits until doubles call it a third.",
    presets,
    mistakes: [
      "fraction-order/whole-parts",
      "fraction-order/narrow",
      "fraction-order/negative-denominator",
      "fraction-order/two-negatives",
    ],
    exercises: ["fraction-order"],
    stateOf: ({ a, b }) => ({ a: [String(a)], b: String(b) }),
    question: questionOf,
    draw(view, state) {
      const question = questionOf(state);
      const { order } = solve(question);
      const rounded = [doubleSum(state.a), doubleSum([state.b])];
      const guess = Math.sign(rounded[0] - rounded[1]);
      showControls(view, state);
      drawLine(view, [question.a, question.b], rounded);
      const [style, tick] = guess === order ? ["right", " ✓"] : ["wrong", " ✗"];
      view.table(
        ["", "Value or verdict"],
        [
          ["Exactly", mark("right", RELATIONS[order + 1])],
          [mark("first", "a"), breakable(question.a)],
          [mark("second", "b"), breakable(question.b)],
          ["In doubles", mark(style, RELATIONS[guess + 1], tick)],
          [mark("first", "a"), rounded[0].toPrecision(18)],
          [mark("second", "b"), rounded[1].toPrecision(18)],
        ],
      );
      if ([question.a, question.b].every(within(BigInt(INT32.max)))) view.tryMistake(question);
      else if (view.mistake) view.verdict(true, "It cannot be tried: these parts do not fit int32_t.");
      const doubles = guess === order ? "Doubles agree" : `Doubles say ${RELATIONS[guess + 1]}`;
      view.describe(`Exactly, ${RELATIONS[order + 1]}. ${doubles}.`);
    },
  });
})();
