// The players' names, to add, mend and remove. It draws the macros of players.html.

import { all, button, make, one, say } from "../core/dom.js";
import { notify } from "../core/status.js";
import { newNames } from "./names.js";
import { Rows, setText } from "./rows.js";

/**
 * @template P
 * @typedef {object} Club
 * @property {() => P[]} players
 * @property {(name: string) => P} newcomer
 * @property {(change: (players: P[]) => P[], how?: import("../core/screen.js").How) => void} change
 */

/** @template {{name: string}} P */
export class Roster {
  #club;
  /** @type {HTMLElement | undefined} The notice of a name given twice, until another is added. */
  #refusal;
  #rows = new Rows(one("#roster"), (index) => this.#row(index));

  /** @param {Club<P>} club */
  constructor(club) {
    this.#club = club;
    for (const form of all("form.joining")) {
      /** @type {HTMLInputElement} */
      const input = one("input", form);
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        input.value = this.add(input.value).join(", ");
      });
      // A field of one line would run a pasted list together.
      input.addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text").trim() ?? "";
        if (!text.includes("\n")) return;
        event.preventDefault();
        input.setRangeText(text.replace(/\s*\n\s*/g, ", "));
      });
    }
  }

  /** A name that was typed and not added must not be lost by going on. */
  addTyped() {
    for (const form of /** @type {HTMLFormElement[]} */ (all("form.joining"))) {
      form.requestSubmit();
      // What is left is here already, and would be refused anew at every step of the game.
      form.reset();
    }
  }

  /** @param {string} text @returns {string[]} The names that are here already. */
  add(text) {
    const { fresh, known } = newNames(text, this.#club.players());
    if (fresh.length) this.#club.change((old) => [...old, ...fresh.map(this.#club.newcomer)]);
    const isStale = fresh.length > 0 && this.#refusal?.isConnected;
    if (known.length) {
      notify(say("isHere", { names: known.join(", ") }));
      this.#refusal = one("#notice p");
    } else if (isStale) notify("");
    return known;
  }

  /** @param {string[]} names With a stand-in for one that is empty. */
  draw(names) {
    const players = this.#club.players();
    for (const [index, row] of this.#rows.show(players.length).entries()) {
      setText(one("input", row), players[index].name);
      one("button", row).setAttribute("aria-label", say("remove", { name: names[index] }));
      one("input", row).setAttribute("placeholder", names[index]);
    }
  }

  /** @param {number} index */
  #row(index) {
    const input = make("input", { autocomplete: "off", spellcheck: false });
    input.setAttribute("aria-label", say("nameOf", { n: index + 1 }));
    input.addEventListener("input", () =>
      this.#club.change((old) => old.with(index, { ...old[index], name: input.value }), {
        typing: true,
      }),
    );
    // The next player moves up under the finger, so a double tap must not remove them too.
    const remove = button("×", ({ detail }) => detail < 2 && this.#remove(index), {
      className: "cross",
    });
    return make("div", { className: "row" }, input, remove);
  }

  /** @param {number} index */
  #remove(index) {
    const gone = this.#club.players()[index];
    this.#club.change((old) => old.toSpliced(index, 1));
    const run = () => this.#club.change((old) => old.toSpliced(index, 0, gone));
    notify(say("removed", { names: gone.name }), { label: say("undo"), run });
  }
}
