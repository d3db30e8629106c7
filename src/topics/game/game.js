// The game's loop, and the controls around it.
(() => {
  const FRAME_MS = 1000 / 60;
  const MOST_FRAMES_AT_ONCE = 6;
  const RULES = [
    {
      op: "box.slide",
      label: "Moving",
      exercise: "box-slide",
      mistakes: [
        "box-slide/ghost",
        "box-slide/end-only",
        "box-slide/any-of-a-tie",
        "box-slide/sticky",
      ],
    },
    {
      op: "grid.ray",
      label: "Sight",
      exercise: "ray-walk",
      mistakes: ["ray-walk/samples", "ray-walk/bresenham"],
    },
    {
      op: "route.closest",
      label: "Hearing",
      exercise: "route-onward",
      mistakes: ["route-onward/nodes-only"],
    },
    {
      op: "polygon.locate",
      label: "The gate",
      exercise: "polygon-locate",
      mistakes: ["polygon-locate/both-ends", "polygon-locate/no-closing-edge"],
    },
  ];

  class Game {
    /** @param {HTMLElement} frame */
    constructor(frame) {
      this.frame = frame;
      this.play = new GamePlay();
      this.level = solve({ op: "game/level" });
      this.scene = this.play.scene();
      this.screen = document.createElement("canvas");
      this.painter = new GamePainter(this.screen, this.level);
      this.input = new GameInput(this.screen, () => this.wake());
      this.panel = document.createElement("div");
      /** @type {Part[]} */
      this.parts = [];
      this.running = this.looping = this.watching = this.pointing = false;
      this.kept = "";
    }

    start() {
      const { frame, screen } = this;
      const body = frame.appendChild(document.createElement("div"));
      body.className = "live-body";
      body.append(screen, this.input.pad, this.panel);
      screen.tabIndex = 0;
      screen.setAttribute("role", "application");
      screen.setAttribute("aria-label", "The game. Arrows run, Space jumps, X dashes and P pauses.");
      const size = { width: "100%", height: "min(430px, 85vw, 70vh)" };
      Object.assign(screen.style, { display: "block", borderRadius: "6px", ...size });
      screen.onclick = () => this.wake();
      screen.onblur = () => this.watching || (this.running = false);
      screen.onkeydown = (event) => this.onKey(event);
      // After a click on a rule's menu, the next arrow key is meant for the game.
      this.panel.onpointerdown = () => void (this.pointing = true);
      this.panel.onkeydown = () => void (this.pointing = false);
      this.recall();
      frame.addEventListener("livechange", () => this.show());
      frame.classList.add("running");
      this.show();
      for (const label of this.panel.querySelectorAll("label"))
        Object.assign(label.style, {
          display: "grid",
          gridTemplateColumns: "4.5em minmax(0, 28em)",
        });
      new ResizeObserver(() => this.show()).observe(screen);
      const focus = () => screen.focus({ preventScroll: true });
      if (location.hash === `#${frame.id}`) addEventListener("load", () => setTimeout(focus));
      yours.onChange((exercise) => {
        const rule = RULES.find((it) => it.exercise === exercise);
        if (rule && yours.is(this.play.code[rule.op]))
          this.play.choose(rule.op, `${exercise}/yours`);
        this.show();
      });
    }

    /** Back from editing an exercise, the rules are as they were left. */
    recall() {
      const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
        performance.getEntriesByType("navigation")
      );
      if (arrival?.type === "back_forward") Object.assign(this.play.code, history.state?.rules);
    }

    /** @param {string} op @param {string | null} name */
    choose(op, name) {
      this.play.choose(op, name);
      history.replaceState({ rules: this.play.code }, "");
    }

    /** The keys that GameInput leaves. @param {KeyboardEvent} event */
    onKey(event) {
      if (event.key === "ArrowDown") event.preventDefault();
      else if (event.key === "Escape" || event.code === "KeyP") this.running = false;
      else if (event.key !== "Enter") return;
      else if (this.scene.won) this.restart(false);
      else if (this.play.difference && !this.play.difference.answer.error) this.playOn();
    }

    wake() {
      if (this.scene.won || this.play.difference) return;
      this.running = true;
      if (!this.looping) this.loop();
    }

    resume() {
      this.screen.focus();
      this.wake();
    }

    /** @param {boolean} watching */
    restart(watching) {
      this.play.restart();
      this.watching = watching;
      this.scene = this.play.scene();
      this.painter.reset();
      this.resume();
    }

    playOn() {
      if (this.play.difference) this.play.trusted.add(this.play.difference.question.op);
      this.play.release();
      this.resume();
    }

    /** A key of the reader's takes over from the recording. */
    readKeys() {
      const own = this.input.take();
      this.watching &&= !own && this.scene.frames < this.level.recording.length;
      return this.watching ? this.level.recording[this.scene.frames] : own;
    }

    async loop() {
      this.looping = true;
      this.kept = "";
      for (let due = 0; this.running; this.show()) {
        const now = await new Promise(requestAnimationFrame);
        // Half a frame of slack keeps a screen at our own rate from taking none and then two.
        due = Math.max(due || now - FRAME_MS / 2, now - MOST_FRAMES_AT_ONCE * FRAME_MS);
        for (; due <= now && this.running; due += FRAME_MS) {
          await this.play.step(() => this.readKeys());
          const before = this.scene;
          this.scene = this.play.scene();
          this.painter.follow(before, this.scene);
          if (this.scene.won || this.play.difference) this.running = false;
        }
      }
      this.looping = false;
    }

    banner() {
      const { won, frames } = this.scene;
      const touch = !this.input.pad.hidden;
      if (won)
        return ["Through the gate!", `${(frames / 60).toFixed(1)} seconds. Can you do better?`];
      if (this.running || this.play.difference) return [];
      if (frames) return ["Paused", touch ? "Touch a button to go on" : "Click, or press an arrow, to go on"];
      return [
        "Reach the gate unseen",
        touch ? "Touch a button to start" : "Click, then ← → to run, Space to jump, X to dash",
      ];
    }

    description() {
      const { won, frames, box, caught } = this.scene;
      if (won)
        return `The player reached the gate in ${frames} frame${frames > 1 ? "s" : ""}, and was caught ${caught} times.`;
      if (this.running) return this.watching ? "Watching a run. Any key takes over." : "Playing.";
      return `At frame ${frames}, the player is at (${box[0]}, ${box[1]}).`;
    }

    /** The weaver leaves each mistake's title and explanation here. @param {string} name */
    story(name) {
      return [...this.frame.querySelectorAll("template")].find((it) => it.dataset.mistake === name);
    }

    /** @param {Difference} difference */
    stopPanel({ question, answer, words }) {
      const { op } = question;
      const name = this.play.code[op] ?? "";
      const [exercise] = name.split("/");
      const address = yours.is(name) && yours.about(exercise)?.address;
      const keep = async () => {
        this.kept = await yours.keep(exercise, question);
        this.show();
      };
      const back = () => (this.choose(op, null), this.resume());
      const whose = yours.is(name) ? "your code" : "the mistake";
      return el(
        "div",
        { key: "stop", class: "stop", role: "alert" },
        el(
          "p",
          { class: "outcome" },
          "Stopped: ",
          mark("right", "the book"),
          " and ",
          mark("wrong", whose),
          ` differ on ${op}. ${words}`,
        ),
        el(
          "div",
          { class: "presets" },
          !answer.error && control.button("Play on with it", () => this.playOn()),
          control.button("Back to the book's code", back),
          yours.available && !answer.unasked && control.button("Keep this case", keep),
          address && el("a", { href: address }, `Edit ${exercise}`),
        ),
        el("p", { class: "kept" }, this.kept),
        this.story(name) && el("div", { key: name, class: "story", template: this.story(name) }),
        el(
          "details",
          { class: "question" },
          el("summary", {}, "This case"),
          el("pre", {}, toJson(question)),
        ),
      );
    }

    /** @param {(typeof RULES)[number]} rule */
    ruleSwitch({ op, label, exercise, mistakes }) {
      /** @type {[string | null, string][]} */
      const options = mistakes.map((name) => [name, `Mistake: ${this.story(name)?.dataset.title}`]);
      const status = yours.about(exercise)?.status;
      if (yours.available)
        options.unshift([`${exercise}/yours`, `Your ${exercise}${status ? ` (${status})` : ""}`]);
      options.unshift([null, "The book's code"]);
      const choose = (/** @type {string | null} */ name) => {
        this.choose(op, name);
        if (this.pointing) this.screen.focus({ preventScroll: true });
      };
      return el("p", {}, control.choice(label, this.play.code[op] ?? null, choose, options));
    }

    show() {
      const { difference } = this.play;
      this.painter.paint(this.scene, difference, this.banner());
      const parts = [
        ...(difference ? [this.stopPanel(difference)] : []),
        el(
          "div",
          { key: "buttons", class: "presets" },
          control.button("Start again", () => this.restart(false)),
          control.button("Watch a run", () => this.restart(true)),
        ),
        el("p", { key: "words", class: "description", "aria-live": "polite" }, this.description()),
        el(
          "div",
          { key: "rules", class: "mistake" },
          RULES.map((rule) => this.ruleSwitch(rule)),
        ),
      ];
      patchChildren(this.panel, this.parts, parts);
      this.parts = parts;
    }
  }

  const frame = document.querySelector('figure[data-live="game"]');
  if (frame instanceof HTMLElement && typeof WebAssembly === "object") new Game(frame).start();
})();
