// The four edicts of the `edicts` macro in scoring.html: as printed, or as menus to choose them.

import { onChoice, setField } from "../boards/studio.js";
import { all, one, tell } from "../core/dom.js";

/** @param {import("./score_sheet.js").Card} card */
const titleOf = ({ name, number }) => (number ? `${name} (${number})` : name);

export class EdictMenus {
  #edicts = all("#edicts .edict");
  #listed = "";

  /** @param {(index: number, name: string) => void} choose */
  constructor(choose) {
    for (const [index, edict] of this.#edicts.entries())
      onChoice(one("select", edict), (name) => choose(index, name));
  }

  /**
   * @param {string[]} chosen
   * @param {import("./score_sheet.js").Card[] | undefined} cards Those of the game's box.
   * @param {boolean} arePrinted
   * @param {string} scoring The letters that score in the season in view.
   */
  draw(chosen, cards, arePrinted, scoring) {
    const isOtherBox = cards && JSON.stringify(cards) !== this.#listed;
    for (const [index, edict] of this.#edicts.entries()) {
      /** @type {HTMLSelectElement} */
      const menu = one("select", edict);
      if (isOtherBox)
        menu.replaceChildren(menu.options[0], ...cards.map((c) => new Option(titleOf(c), c.name)));
      const card = cards?.find(({ name }) => name === chosen[index]);
      setField(menu, chosen[index] ?? "");
      // Until the game is known, its sheet may have edicts of its own.
      menu.hidden = arePrinted || !cards;
      tell(one("strong", edict), arePrinted ? (card ? titleOf(card) : chosen[index]) : "");
      tell(one("small", edict), card?.reminder);
      edict.classList.toggle("scoring", scoring.includes(menu.dataset.letter ?? "?"));
    }
    if (isOtherBox) this.#listed = JSON.stringify(cards);
  }
}
