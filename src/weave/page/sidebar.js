// The contents are taller than a laptop's screen, so they start at the present page.
addEventListener("DOMContentLoaded", () => {
  const sidebar = /** @type {HTMLElement} */ (document.querySelector("header"));
  const here = sidebar.querySelector(":scope > nav li:has(> [aria-current])");
  if (!here) return;
  const { top, bottom } = here.getBoundingClientRect();
  const spare = 3 * parseFloat(getComputedStyle(here).fontSize);
  sidebar.scrollTop += Math.min(top, bottom + 2 * spare - innerHeight + spare) - spare;
});
