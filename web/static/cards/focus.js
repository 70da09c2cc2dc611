// Where a drag leaves a picture in its window. render/focus.py does the cropping.

/** @param {string} text @returns {number[]} Shares of the width and the height. */
export function focusOf(text) {
  const figures = text.match(/[\d.]+/g)?.map(Number) ?? [];
  const areShares = !text.includes("%") && Math.max(...figures) <= 1;
  if (figures.length === 2) return figures.map((figure) => (areShares ? figure : figure / 100));
  /** @param {RegExp} low @param {RegExp} high */
  const share = (low, high) => (low.test(text) ? 0 : high.test(text) ? 1 : 0.5);
  return [share(/left/i, /right/i), share(/top|upper/i, /bottom|lower/i)];
}

/**
 * Each is a pair, across and down.
 * @param {number[]} picture @param {number[]} window @param {number[]} focus @param {number[]} drag
 * @returns {{focus: string, position: string}} The second is for `object-position`.
 */
export function cropOf(picture, window, focus, drag) {
  const scale = Math.max(window[0] / picture[0], window[1] / picture[1]);
  const sides = [0, 1].map((side) => {
    const [whole, shown] = [picture[side] * scale, window[side]];
    /** @param {number} start */
    const within = (start) => Math.min(Math.max(0, start), whole - shown);
    const start = within(within(focus[side] * whole - shown / 2) - drag[side]);
    return { middle: (start + shown / 2) / whole, start };
  });
  return {
    focus: sides.map(({ middle }) => `${Math.round(middle * 100)}%`).join(" "),
    position: sides.map(({ start }) => `${-start}px`).join(" "),
  };
}
