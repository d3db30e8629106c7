// The switch between light and dark. Until it is used, the system decides.
(() => {
  const root = document.documentElement;
  const KEY = "tiebreak-theme";

  /** A browser may forbid storage. @param {(storage: Storage) => void} use */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  withStorage((storage) => (root.dataset.theme = storage.getItem(KEY) ?? ""));

  addEventListener("DOMContentLoaded", () => {
    const button = /** @type {HTMLElement} */ (document.querySelector("button.theme"));
    const system = matchMedia("(prefers-color-scheme: dark)");
    const other = () =>
      (root.dataset.theme ? root.dataset.theme === "dark" : system.matches) ? "light" : "dark";
    const relabel = () => (button.title = button.ariaLabel = `Switch to ${other()}`);
    button.hidden = false;
    button.onclick = () => {
      const chosen = (root.dataset.theme = other());
      withStorage((storage) => storage.setItem(KEY, chosen));
      relabel();
    };
    system.onchange = relabel;
    relabel();
  });
})();
