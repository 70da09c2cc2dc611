// Makes a tap deliberate: after one, the controls that share a pause take no other for a moment.

import { hold } from "../core/status.js";

const LENGTH = 500;

export class Pause {
  isOn = false;
  #since = Number.NEGATIVE_INFINITY;
  #redraw;

  /** @param {() => void} redraw Is called when the pause ends. */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * A listener for clicks, which passes over a control that is marked as disabled.
   * @param {() => void} act
   * @returns {(event: Event) => void}
   */
  guarding(act) {
    return ({ currentTarget, timeStamp }) => {
      const control = /** @type {Element} */ (currentTarget);
      // On a busy phone, a second tap may be handled only after the timer has run out.
      const isRepeat = this.isOn || timeStamp - this.#since < LENGTH;
      if (isRepeat || control.getAttribute("aria-disabled") === "true") return;
      [this.isOn, this.#since] = [true, timeStamp];
      const release = hold();
      setTimeout(() => {
        this.isOn = false;
        this.#redraw();
        release();
      }, LENGTH);
      act();
    };
  }

  /** Not by `disabled`, which would drop the keyboard's focus. @param {Element} control @param {boolean} isAllowed */
  allow(control, isAllowed) {
    control.setAttribute("aria-disabled", String(!isAllowed || this.isOn));
    control.toggleAttribute("data-pausing", isAllowed && this.isOn);
  }
}
