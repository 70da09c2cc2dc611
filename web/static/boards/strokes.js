// Tells a stroke from a scroll. A mouse paints as it drags. A finger paints with a tap, or by
// resting on a space and then dragging: a finger that moves at once is scrolling.

const REST = 400;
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
  /** Whether the finger that is down would paint if it moved. */
  #isArmed = false;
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
    if (this.#isArmed && event.cancelable) event.preventDefault();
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
    this.#follow(press, first);
  }

  /** @param {PointerEvent} press @param {HTMLElement} first */
  #follow(press, first) {
    const isMouse = press.pointerType === "mouse";
    const [visited, ended] = [new Set(), new AbortController()];
    let at = { x: press.clientX, y: press.clientY };
    /** @param {HTMLElement | null} space */
    const visit = (space) => {
      if (!space || visited.has(space)) return;
      visited.add(space);
      this.#hasPainted = true;
      this.touch(space, visited.size === 1);
    };
    /** By the event's own time, since a busy phone may fire the timer before it tells of a move.
     * @param {Event} event */
    const hasRested = (event) => isMouse || event.timeStamp - press.timeStamp >= REST;
    const timer = setTimeout(() => this.#arm(!isMouse), REST);
    const end = () => {
      clearTimeout(timer);
      ended.abort();
      this.#arm(false);
    };
    /** @param {PointerEvent} event */
    const moved = (event) => {
      const to = { x: event.clientX, y: event.clientY };
      if (!visited.size && Math.hypot(to.x - at.x, to.y - at.y) <= WOBBLE) return;
      if (!visited.size && !(this.#isArmed && hasRested(event))) return end();
      visit(first);
      for (const { x, y } of pointsAlong(at, to))
        visit(this.#spaceAt(document.elementFromPoint(x, y)));
      at = to;
    };
    /** A long press brings no click. @param {PointerEvent} event */
    const lifted = (event) => {
      if (hasRested(event)) visit(first);
      end();
    };
    const { signal } = ended;
    addEventListener("pointermove", moved, { signal });
    addEventListener("pointerup", lifted, { signal });
    addEventListener("pointercancel", end, { signal });
    // A second finger is a pinch.
    addEventListener("pointerdown", (other) => other !== press && end(), { signal });
    this.signal.addEventListener("abort", end, { signal });
    if (isMouse) visit(first);
  }

  /** @param {boolean} isArmed */
  #arm(isArmed) {
    this.#isArmed = isArmed;
    this.board.classList.toggle("stroking", isArmed);
  }
}
