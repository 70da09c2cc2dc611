// One season's four numbers for every player.

import { all, button, make, one, say } from "../../core/dom.js";
import { figure, figureField, Rows, setText } from "../rows.js";
import { BLANK, isCounted, uncounted, withTyped } from "./scores.js";

/**
 * @typedef {import("./scores.js").Player} Player
 * @typedef {object} Hands
 * @property {(index: number, change: (player: Player) => Player) => void} edit
 * @property {(index: number) => void} paint
 */

export class Pad {
  #hands;
  #season = "";
  #rows = new Rows(one("#pad"), (index) => this.#row(index));

  /** @param {Hands} hands */
  constructor(hands) {
    this.#hands = hands;
  }

  /** @param {number} index */
  #row(index) {
    const { edit, paint } = this.#hands;
    const fields = BLANK.map((_, part) =>
      figureField(one("#pad"), (text) =>
        edit(index, (player) => withTyped(player, this.#season, part, text)),
      ),
    );
    const type = () => edit(index, (player) => uncounted(player, this.#season));
    const icon = /** @type {HTMLTemplateElement} */ (one("#brush")).content.cloneNode(true);
    const brush = button(icon, () => paint(index), { className: "brush" });
    return make(
      "div",
      { className: "line" },
      make("h3"),
      make("div", { className: "figures" }, ...fields, make("b"), brush),
      make(
        "p",
        { className: "help" },
        say("isCounted"),
        " ",
        button(say("typeInstead"), type, { className: "plain" }),
      ),
    );
  }

  /**
   * @param {Player[]} players @param {string[]} names @param {string} season
   * @param {import("./screen.js").Seen | null} seen
   */
  draw(players, names, season, seen) {
    this.#season = season;
    const letters = [...(seen?.letters[season] ?? "  ")];
    const parts = [
      ...letters.map((letter) => say("edictPoints", { letter })),
      say("coins"),
      say("monsters"),
    ];
    one("#pad-head").replaceChildren(
      ...[...parts, "=", say("map")].map((part) => make("span", {}, part)),
    );
    // An answer from before somebody came or left would put scores beside the wrong names.
    const lines = seen?.players.length === players.length ? seen.players : [];
    for (const [index, row] of this.#rows.show(players.length).entries()) {
      const [player, name, own] = [players[index], names[index], lines[index]?.seasons[season]];
      const counted = isCounted(player, season);
      one("h3", row).textContent = name;
      one("b", row).textContent = figure(own?.total);
      one(".help", row).hidden = !counted;
      one(".brush", row).setAttribute("aria-label", say("paintOf", { name }));
      for (const [part, input] of /** @type {HTMLInputElement[]} */ (all("input", row)).entries()) {
        const typed = player.typed[season]?.[part] ?? "";
        setText(input, counted ? String(own?.parts?.[part] ?? "") : typed);
        input.readOnly = counted;
        input.placeholder = own?.parts ? "0" : "";
        input.setAttribute("aria-label", say("figureOf", { name, part: parts[part] }));
        input.setAttribute("aria-invalid", String(Boolean(own?.wrong.includes(part))));
      }
    }
  }
}
