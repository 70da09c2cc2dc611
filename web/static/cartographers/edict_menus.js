// The four menus of the `edicts` macro in scoring.html.

import { onChoice, setField } from "../boards/studio.js";
import { all } from "../core/dom.js";

export class EdictMenus {
  /** @type {HTMLSelectElement[]} */
  #menus = all("#edicts select");
  #listed = "";

  /** @param {(index: number, name: string) => void} choose */
  constructor(choose) {
    for (const [index, menu] of this.#menus.entries())
      onChoice(menu, (name) => choose(index, name));
  }

  /** @param {string[]} chosen @param {import("./score_sheet.js").Card[]} [cards] Those of the game's box. */
  draw(chosen, cards) {
    const isOtherBox = cards && JSON.stringify(cards) !== this.#listed;
    for (const [index, menu] of this.#menus.entries()) {
      if (isOtherBox) {
        const options = cards.map(
          ({ name, number }) => new Option(number ? `${name} (${number})` : name, name),
        );
        menu.replaceChildren(menu.options[0], ...options);
      }
      setField(menu, chosen[index] ?? "");
    }
    if (isOtherBox) this.#listed = JSON.stringify(cards);
  }
}
