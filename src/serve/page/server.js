// Talking to make serve, and keeping what is typed until it has heard.
/* exported askServer, inTurn, drafts */

/** @typedef {{time: number, base?: string, code?: string}} Draft without `code`, its removal */

/**
 * One of src/serve/actions.c. It never rejects; `lost` means that no server answers us.
 * @param {string} action @param {object} request @returns {Promise<any>}
 */
async function askServer(action, request, keepalive = false) {
  const body = JSON.stringify(request);
  try {
    const response = await fetch(`api/${action}`, { method: "POST", body, keepalive });
    if (response.ok) return await response.json();
    return { error: await response.text(), lost: response.status === 403 };
  } catch {
    return { error: "The server has stopped. Run make serve again.", lost: true };
  }
}

/** Reads and writes of the chapters take turns, so that no old text arrives after a new. */
const inTurn = (() => {
  /** @type {Promise<any>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<any>} */ job) => (last = last.then(job, job));
})();

/** A draft goes at once to the browser's storage, and from there to the server. */
const drafts = (() => {
  const PREFIX = `tiebreak-draft/${document.currentScript?.dataset.book}/`;
  const PAUSE_MS = 400;
  /** What the storage would not take. @type {Map<string, string>} */
  const unstored = new Map();
  let timer = 0;

  /** @returns {Map<string, string>} */
  function unsent() {
    try {
      const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return new Map([...stored, ...unstored]);
    } catch {
      return new Map(unstored);
    }
  }

  /** @param {string} exercise @param {string} name @param {Draft} draft */
  function put(exercise, name, draft) {
    const key = `${PREFIX}${exercise}/${name}`;
    if (JSON.parse(unsent().get(key) ?? "{}").time > draft.time) return;
    unstored.set(key, JSON.stringify(draft));
    try {
      localStorage.setItem(key, JSON.stringify(draft));
      unstored.delete(key);
    } catch {
      // Leaving the page then asks first.
    }
    clearTimeout(timer);
    timer = window.setTimeout(send, PAUSE_MS);
  }

  /** Those of one exercise that the server has not had. @param {string} exercise */
  function waiting(exercise) {
    const start = `${PREFIX}${exercise}/`;
    const own = [...unsent()].filter(([key]) => key.startsWith(start));
    /** @type {Record<string, Draft>} */
    const byName = {};
    for (const [key, draft] of own) byName[key.slice(start.length)] = JSON.parse(draft);
    return byName;
  }

  async function send(leaving = false) {
    const before = unsent();
    const exerciseOf = (/** @type {string} */ key) => key.slice(PREFIX.length).split("/")[0];
    const sendOne = async (/** @type {string} */ exercise) => {
      const reply = await askServer("draft", { exercise, drafts: waiting(exercise) }, leaving);
      for (const [key, draft] of reply.error ? [] : unsent()) {
        if (exerciseOf(key) !== exercise || draft !== before.get(key)) continue;
        if (!unstored.delete(key)) localStorage.removeItem(key);
      }
    };
    await Promise.all([...new Set([...before.keys()].map(exerciseOf))].map(sendOne));
  }

  addEventListener("pagehide", () => send(true));
  addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
  return { put, waiting, send };
})();
