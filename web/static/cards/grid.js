// The cards, laid out to choose from.

import { button, make, say, setPicture, tell } from "../core/dom.js";
import { formatted } from "./values.js";
import { nameOfCard } from "./work.js";

/**
 * @typedef {import("./values.js").Entry} Entry
 * @typedef {object} Tile
 * @property {Entry} card
 * @property {import("./faces.js").Face} [face]
 * @property {boolean} isCurrent Its face is.
 * @property {string} [severity] Of its worst fault.
 * @property {boolean} [isChanged] Since the draft that it is compared with.
 *
 * @typedef {object} Owner
 * @property {(place: number) => void} choose
 * @property {(from: number, to: number) => void} move
 * @property {(place: number, event: DragEvent) => void} drop
 */

const MOST_FACTS = 4;

/** A card's face, or a slip with its words if it has none. */
export class CardView {
  #image = make("img", { alt: "", draggable: false });
  #slip = make("span", { className: "slip" });
  element = make("span", { className: "face" }, this.#image, this.#slip);
  /** @type {Entry | undefined} */
  #card;

  /** @param {Tile} tile @param {import("./values.js").Field} list */
  draw({ card, face, isCurrent }, list) {
    this.element.classList.toggle("stale", !isCurrent);
    [this.#image.hidden, this.#slip.hidden] = [!face, Boolean(face)];
    if (face) setPicture(this.#image, face.svg);
    if (face || card === this.#card) return;
    this.#card = card;
    const facts = (list.fields ?? []).filter(
      ({ key }) => key in card && card[key] !== nameOfCard(card),
    );
    const lines = facts.slice(0, MOST_FACTS).map((field) => {
      if (field.type === "rows") return make("code", {}, [card[field.key]].flat().join("\n"));
      return make("small", {}, `${field.label}: ${formatted(field, card[field.key])}`);
    });
    this.#slip.replaceChildren(make("b", {}, nameOfCard(card) || "?"), ...lines);
  }
}

export class Grid {
  #element;
  #owner;
  /** @type {{view: CardView, control: HTMLButtonElement, tag: HTMLElement}[]} */
  #tiles = [];
  #dragged = -1;
  #chosen = -1;

  /** @param {HTMLElement} element @param {Owner} owner */
  constructor(element, owner) {
    this.#element = element;
    this.#owner = owner;
  }

  /** @param {Tile[]} tiles @param {import("./values.js").Field} list @param {number} chosen */
  draw(tiles, list, chosen) {
    for (const { control } of this.#tiles.splice(tiles.length)) control.remove();
    tiles.forEach((tile, place) => {
      this.#tiles[place] ??= this.#tile(place);
      const { view, control, tag } = this.#tiles[place];
      view.draw(tile, list);
      control.className = `tile ${tile.severity ?? ""}`;
      control.tabIndex = place === Math.max(0, chosen) ? 0 : -1;
      control.setAttribute("aria-pressed", String(place === chosen));
      const words = [
        nameOfCard(tile.card) || "?",
        tile.severity && say(tile.severity),
        tile.isChanged && say("changed"),
      ];
      control.setAttribute("aria-label", words.filter(Boolean).join(", "));
      tell(tag, tile.isChanged ? say("changed") : "");
    });
    // On a phone the cards are a strip that scrolls sideways.
    const control = this.#tiles[chosen]?.control;
    if (control && chosen !== this.#chosen) {
      this.#element.scrollLeft =
        control.offsetLeft - (this.#element.clientWidth - control.offsetWidth) / 2;
    }
    this.#chosen = chosen;
  }

  /** @param {number} place */
  #tile(place) {
    const [view, tag] = [new CardView(), make("span", { className: "tag" })];
    const control = button(view.element, () => this.#owner.choose(place), { draggable: true });
    control.append(tag);
    control.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!step || !this.#tiles[place + step]) return;
      event.preventDefault();
      this.#owner.choose(place + step);
      this.#tiles[place + step].control.focus();
    };
    control.ondragstart = (event) => {
      this.#dragged = place;
      event.dataTransfer?.setData("application/x-card", String(place));
    };
    control.ondragend = () => {
      this.#dragged = -1;
    };
    control.ondragover = (event) => event.preventDefault();
    control.ondrop = (event) => {
      if (this.#dragged < 0) return this.#owner.drop(place, event);
      event.preventDefault();
      this.#owner.move(this.#dragged, place);
    };
    this.#element.append(control);
    return { view, control, tag };
  }
}
