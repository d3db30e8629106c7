// Keys and fingers, as the bits that the C takes.
/* exported GameInput */

class GameInput {
  static BUTTONS = [
    { bit: 1, name: "Left", face: "◀", codes: ["ArrowLeft", "KeyA"] },
    { bit: 2, name: "Right", face: "▶", codes: ["ArrowRight", "KeyD"] },
    { bit: 8, name: "Dash", face: "Dash", codes: ["KeyX", "ShiftLeft", "ShiftRight"] },
    { bit: 4, name: "Jump", face: "Jump", codes: ["Space", "ArrowUp", "KeyW", "KeyZ"] },
  ];

  /** @param {HTMLElement} screen @param {() => void} wake called at each press */
  constructor(screen, wake) {
    /** What each key or finger is holding. @type {Map<string | number, number>} */
    this.held = new Map();
    /** A tap may be over before the next frame. */
    this.tapped = 0;
    this.screen = screen;
    this.wake = wake;
    screen.addEventListener("keydown", (event) => {
      const button = GameInput.BUTTONS.find(({ codes }) => codes.includes(event.code));
      if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) this.press(event.code, button.bit);
    });
    screen.addEventListener("keyup", (event) => this.held.delete(event.code));
    screen.addEventListener("blur", () => this.held.clear());
    this.pad = this.makePad();
  }

  /** @param {string | number} source @param {number} bit */
  press(source, bit) {
    this.held.set(source, bit);
    this.tapped |= bit;
    this.wake();
  }

  makePad() {
    const pad = document.createElement("div");
    Object.assign(pad.style, { display: "flex", gap: "6px", margin: "6px 0", touchAction: "none" });
    pad.hidden = !matchMedia("(any-pointer: coarse)").matches && !navigator.maxTouchPoints;
    for (const { bit, name, face } of GameInput.BUTTONS) {
      const button = pad.appendChild(document.createElement("button"));
      Object.assign(button, { textContent: face, value: bit, tabIndex: -1 });
      button.setAttribute("aria-label", name);
      Object.assign(button.style, {
        flex: 1,
        height: "60px",
        userSelect: "none",
        webkitUserSelect: "none",
      });
    }
    // A thumb may roll from one button to the next without lifting.
    const track = (/** @type {PointerEvent} */ event) => {
      const under = document.elementFromPoint(event.clientX, event.clientY);
      if (under instanceof HTMLButtonElement && under.parentNode === pad)
        this.press(event.pointerId, Number(under.value));
    };
    pad.onpointerdown = (event) => {
      event.preventDefault();
      this.screen.focus({ preventScroll: true });
      pad.setPointerCapture(event.pointerId);
      track(event);
    };
    pad.onpointermove = (event) => this.held.has(event.pointerId) && track(event);
    pad.onpointerup = pad.onpointercancel = (event) => this.held.delete(event.pointerId);
    pad.oncontextmenu = pad.onmousedown = (event) => event.preventDefault();
    return pad;
  }

  /** The keys for one frame. */
  take() {
    const keys = [...this.held.values()].reduce((all, bit) => all | bit, this.tapped);
    this.tapped = 0;
    return keys;
  }
}
