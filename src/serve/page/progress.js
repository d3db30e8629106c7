// Follows the chapters on disk: makes the page's editors, and shows how far the learner is.
/* exported progress */

/**
 * An exercise, as the action "state" gives it.
 * @typedef {object} About
 * @property {string} name
 * @property {string} chapter
 * @property {Status} status
 * @property {boolean} deeper
 * @property {boolean} takesCases
 * @property {number} limit
 * @property {string} code
 * @property {number} line
 * @property {Record<string, Draft>} [drafts]
 */

const progress = (() => {
  const POLL_MS = 1000;
  /** @type {Map<string, About>} */
  let known = new Map();
  /** @type {Map<string, Bench>} */
  const benches = new Map();
  /** @type {WeakMap<Element, Part[]>} */
  const drawn = new WeakMap();
  const banner = document.createElement("pre");
  Object.assign(banner, { className: "banner", role: "alert" });
  document.body.append(banner);

  /** @param {About} about */
  const address = ({ chapter, name }) => `${chapter}.html#exercise:${name}`;

  /**
   * The first that has not passed, from the one after `done` on. The main paths come first, unless
   * the learner has just gone deeper in that chapter.
   * @param {string} [done]
   */
  function next(done) {
    const all = [...known.values()];
    const start = all.findIndex(({ name }) => name === done) + 1;
    const order = [...all.slice(start), ...all.slice(0, start)];
    const open = order.filter(({ name, status }) => status !== "passed" && name !== done);
    const last = all[start - 1];
    return open.find((it) => !it.deeper || (last?.deeper && last.chapter === it.chapter)) ?? open[0];
  }

  /** Draws in a span of our own, at the end of `host`. @param {Element} host @param {Content} part */
  function drawIn(host, part) {
    const span =
      host.querySelector(":scope > .own") ?? host.appendChild(document.createElement("span"));
    span.className = "own";
    const { children } = el("span", {}, part);
    patchChildren(span, drawn.get(span) ?? [], children);
    drawn.set(span, children);
  }

  function drawContents() {
    for (const link of document.querySelectorAll("header li > a, .cover main li > a:first-child")) {
      const own = [...known.values()].filter(
        (it) => link.getAttribute("href") === `${it.chapter}.html`,
      );
      const passed = own.filter(({ status }) => status === "passed").length;
      const style = `tally ${passed === own.length ? "done" : passed ? "begun" : ""}`;
      const words = `${passed} of ${own.length} exercises passed`;
      const attributes = { class: style, role: "img", "aria-label": words, title: words };
      if (own.length) drawIn(link, el("span", attributes, `${passed}/${own.length}`));
    }
    const coming = next();
    const offer =
      coming &&
      el(
        "a",
        { class: "coming", href: address(coming) },
        el("small", {}, "Next exercise"),
        coming.name,
      );
    for (const contents of document.querySelectorAll("header nav")) {
      drawIn(contents, offer ?? el("span", { class: "coming" }, "Every exercise has passed."));
      const own = /** @type {Element} */ (contents.querySelector(":scope > .own"));
      if (contents.firstChild !== own) contents.prepend(own);
    }
  }

  /** @param {About[]} exercises */
  function take(exercises) {
    const before = known;
    known = new Map(exercises.map((about) => [about.name, about]));
    for (const card of document.querySelectorAll(/** @type {"section"} */ (".exercise"))) {
      const about = known.get(card.dataset.exercise ?? "");
      if (!about) continue;
      card.dataset.status = about.status;
      if (benches.has(about.name)) benches.get(about.name)?.update(about);
      else benches.set(about.name, new Bench(card, about));
    }
    drawContents();
    for (const { name, code, status } of exercises)
      if (code !== before.get(name)?.code || status !== before.get(name)?.status)
        document.dispatchEvent(new CustomEvent("yourschange", { detail: name }));
  }

  function arrive() {
    askServer("prepare", { exercise: [...benches.keys()][0] });
    const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // The editors have moved what the address points at.
    if (type === "navigate") document.querySelector(":target")?.scrollIntoView();
  }

  function refresh() {
    return inTurn(async () => {
      const chapter = location.pathname.replace(/.*\/|\.html$/g, "");
      const isFirst = known.size === 0;
      await drafts.send();
      const { exercises, damage, error, lost } = await askServer("state", {
        drafts: isFirst && chapter,
      });
      const safe = lost
        ? " What you have typed is kept in this browser, for the next run on this port."
        : "";
      const words = error ? error + safe : (damage ?? "");
      if (banner.textContent !== words) banner.textContent = words;
      if (exercises) take(exercises);
      if (isFirst && benches.size) arrive();
    });
  }

  async function poll() {
    if (!document.hidden || !known.size) await refresh();
    setTimeout(poll, POLL_MS);
  }

  /** @type {Workbench} */
  const workbench = {
    module: (exercise) => askServer("module", { exercise }),
    async keep(exercise, question) {
      const { error, message } = await askServer("keep", { exercise, question });
      return error ?? message;
    },
    about(exercise) {
      const about = known.get(exercise);
      return (
        about && { status: about.status, address: address(about), limit: about.limit || undefined }
      );
    },
  };
  Object.assign(window, { workbench });
  addEventListener("DOMContentLoaded", poll);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return { refresh, next, address };
})();
