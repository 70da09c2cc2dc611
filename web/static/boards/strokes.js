// Tells a stroke from a scroll. A mouse paints as it drags. A finger paints with a tap, or by
// resting on a space and then dragging: a finger that moves at once is scrolling.

const REST = 280;
const WOBBLE = 8;
const STEP = 6;
const DOUBLE_TAP = 350;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {(space: HTMLElement, isFirst: boolean) => void} Touch */

/**
 * A quick hand passes over spaces between two events. These points leave none out.
 * @param {Point} from @param {Point} to
 */
export function pointsAlong(from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
}

export class Strokes {
  /** Whether a pointer is painting now. */
  #isDown = false;
  /** Whether the click that follows was the end of a stroke. */
  #hasPainted = false;
  /** @type {{space: HTMLElement, time: number} | null} */
  #lastTap = null;

  /**
   * @param {HTMLElement} board Its buttons are the spaces.
   * @param {Touch} touch Is called once for each space of a stroke.
   * @param {AbortSignal} signal
   */
  constructor(board, touch, signal) {
    this.board = board;
    this.touch = touch;
    this.signal = signal;
    addEventListener("pointerdown", (event) => this.#pressed(event), { signal });
    board.addEventListener("click", (event) => this.#clicked(event));
    board.addEventListener("touchmove", (event) => this.#claim(event), { passive: false });
    board.addEventListener("contextmenu", (event) => this.#claim(event));
  }

  /** @param {Event} event */
  #claim(event) {
    if (this.#isDown && event.cancelable) event.preventDefault();
  }

  /** @param {EventTarget | null} target */
  #spaceAt(target) {
    return target instanceof HTMLButtonElement && this.board.contains(target) ? target : null;
  }

  /**
   * The browser sends no click for a touch that scrolled, zoomed or stopped a fling.
   * @param {MouseEvent} event
   */
  #clicked({ target, detail, timeStamp: time }) {
    const space = this.#spaceAt(target);
    const isKey = detail === 0;
    if (!space || (this.#hasPainted && !isKey)) return;
    const isRepeat = this.#lastTap?.space === space && time - this.#lastTap.time < DOUBLE_TAP;
    this.#lastTap = isKey ? null : { space, time };
    if (isKey || !isRepeat) this.touch(space, true);
  }

  /** @param {PointerEvent} press */
  #pressed(press) {
    const first = this.#spaceAt(press.target);
    if (first !== this.#lastTap?.space) this.#lastTap = null;
    if (!press.isPrimary) return;
    this.#hasPainted = false;
    if (!first || press.button) return;
    let at = { x: press.clientX, y: press.clientY };
    const visited = new Set();
    /** @param {HTMLElement | null} space */
    const visit = (space) => {
      if (!space || visited.has(space)) return;
      visited.add(space);
      this.touch(space, visited.size === 1);
    };
    const begin = () => {
      this.#isDown = this.#hasPainted = true;
      this.board.classList.add("stroking");
      visit(first);
    };
    const ended = new AbortController();
    const timer = press.pointerType === "mouse" ? void begin() : setTimeout(begin, REST);
    const end = () => {
      clearTimeout(timer);
      ended.abort();
      this.#isDown = false;
      this.board.classList.remove("stroking");
    };
    /** @param {PointerEvent} move */
    const follow = ({ clientX: x, clientY: y }) => {
      if (!this.#isDown) return Math.hypot(x - at.x, y - at.y) > WOBBLE && end();
      for (const point of pointsAlong(at, { x, y }))
        visit(this.#spaceAt(document.elementFromPoint(point.x, point.y)));
      at = { x, y };
    };
    const { signal } = ended;
    addEventListener("pointermove", follow, { signal });
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, end, { signal });
    // A second finger is a pinch.
    addEventListener("pointerdown", (other) => other !== press && end(), { signal });
    this.signal.addEventListener("abort", end, { signal });
  }
}
