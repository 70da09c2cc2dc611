// What a designer does to the cards. It knows which one is chosen, which is no part of the work.

import { say } from "../core/dom.js";
import { isPicture, nameOf, usablePath } from "../core/files.js";
import { busy, notify, showTrouble } from "../core/status.js";
import { artOf } from "./art.js";
import { readCards, tellRemarks } from "./opening.js";
import { isHeader, isSame, keysHeaded, pointerOf, valueAt, withValue } from "./values.js";
import {
  anotherCard,
  cardsOf,
  edited,
  firstValues,
  moved,
  nameOfCard,
  spliced,
  withArt,
  withCards,
  withCells,
  withRows,
} from "./work.js";

/**
 * @typedef {import("./work.js").State} State
 * @typedef {import("./values.js").Field} Field
 * @typedef {import("./values.js").Path} Path
 * @typedef {import("./values.js").Entry} Entry
 */

export class Actions {
  /** @type {Field} */
  list;
  isInSettings = false;
  #place = 0;
  #screen;
  #lists;
  /** @type {{pointer: string, state: State} | null} Typing in one field is one step to undo. */
  #typed = null;

  /** @param {import("../core/screen.js").Screen<State, any>} screen @param {Field[]} lists */
  constructor(screen, lists) {
    this.#screen = screen;
    this.#lists = lists;
    this.list = lists.find((list) => cardsOf(screen.state.document, list).length) ?? lists[0];
  }

  get cards() {
    return cardsOf(this.#screen.state.document, this.list);
  }

  /** -1 if the list is empty. */
  get place() {
    return Math.min(this.#place, this.cards.length - 1);
  }

  /** @param {Field | undefined} list None is the settings. */
  show(list, place = 0) {
    [this.list, this.#place, this.isInSettings] = [list ?? this.list, place, !list];
    this.#screen.redraw();
  }

  /** @param {(state: State) => State} change @param {Path} [typedAt] */
  #update(change, typedAt) {
    const pointer = pointerOf(typedAt ?? []);
    const goesOn = this.#typed?.pointer === pointer && this.#typed.state === this.#screen.state;
    this.#screen.update(change, { typing: Boolean(typedAt), undo: !goesOn });
    this.#typed = typedAt ? { pointer, state: this.#screen.state } : null;
  }

  /** @param {Entry[]} cards @param {number} place */
  #lay(cards, place) {
    this.#place = place;
    this.#update((state) => withCards(state, this.list, cards));
    this.#screen.redraw();
  }

  /** @param {Path} path @param {unknown} value @param {{typing?: boolean}} how */
  set(path, value, { typing = false } = {}) {
    this.#update(
      (state) => edited(state, withValue(state.document, path, value)),
      typing ? path : undefined,
    );
  }

  add() {
    const card = anotherCard(
      this.list,
      this.cards,
      { ...firstValues(this.list.fields ?? []), ...this.list.example },
      say("newCard"),
    );
    this.#lay([...this.cards, card], this.cards.length);
  }

  copy() {
    const { cards, place } = this;
    const card = anotherCard(this.list, cards, cards[place], nameOfCard(cards[place]));
    this.#lay(spliced(cards, place + 1, 0, card), place + 1);
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    if (this.cards[to]) this.#lay(moved(this.cards, from, to), to);
  }

  /** @param {number} place */
  remove(place) {
    const { list, cards } = this;
    const { files } = this.#screen.state;
    this.#lay(spliced(cards, place, 1), place);
    const run = () =>
      this.#update((state) => {
        const now = cardsOf(state.document, list);
        if (now.includes(cards[place])) return state;
        const art = files.filter(({ path }) => !state.files.some((file) => file.path === path));
        return withCards(
          { ...state, files: [...state.files, ...art] },
          list,
          spliced(now, place, 0, cards[place]),
        );
      });
    notify(say("removed", { names: nameOfCard(cards[place]) || place + 1 }), {
      label: say("undo"),
      run,
    });
  }

  /** Shows the card that it changes. @param {"undo" | "redo"} way */
  travel(way) {
    const before = this.#screen.state.document;
    this.#screen[way]();
    const after = this.#screen.state.document;
    const list = this.#lists.find(({ key }) => !isSame(before[key], after[key]));
    if (!list) return;
    const [old, now] = [cardsOf(before, list), cardsOf(after, list)];
    const place = now.findIndex((card, n) => !isSame(card, old[n]));
    this.show(list, place < 0 ? now.length : place);
  }

  /** @param {number} row @param {Field} column @param {string} text */
  type(row, column, text) {
    const cards = withCells(this.list, this.cards, row, [column], [[text]]);
    this.#place = row;
    this.#update((state) => withCards(state, this.list, cards), [this.list.key, row, column.key]);
  }

  /**
   * Cells under a header go to the reader of spreadsheets, which knows what people call each column.
   * @param {number} row @param {Field[]} columns @param {string[][]} cells @param {string} text
   */
  async paste(row, columns, cells, text) {
    const { list } = this;
    if (!isHeader(cells[0], list.fields ?? [])) {
      const isTooWide = cells.some((texts) =>
        texts.slice(columns.length).some((cell) => cell.trim()),
      );
      if (isTooWide) return showTrouble({ error: say("tooWide") });
      return this.#lay(withCells(list, this.cards, row, columns, cells), row);
    }
    const { kind } = this.#screen.state.document;
    const [found] = await busy(readCards([{ path: "cards.tsv", content: text }], { kind }));
    if (!found) return;
    const added = cardsOf(found.document, list);
    const headed = keysHeaded(cells[0], list.fields ?? []);
    this.#update((state) =>
      withCards(state, list, withRows(list, cardsOf(state.document, list), row, added, headed)),
    );
    // The table was given a faction or the like, which is not taken over.
    tellRemarks({ ...found, remarks: found.remarks.filter((one) => !added.length || one.cell) });
    if (!added.length && !found.remarks.length) showTrouble({ error: say("nothingPasted") });
  }

  /** Where a dropped picture belongs, if this list has art. @param {number} place */
  artPath(place) {
    const field = this.list.fields?.find(({ type }) => type === "picture");
    return field && place >= 0 ? [this.list.key, place, field.key] : undefined;
  }

  /** @param {Path} path @param {File | import("../core/files.js").Item} file */
  async takePicture(path, file) {
    const name = file instanceof File ? file.name : nameOf(file.path);
    if (!isPicture(name)) return showTrouble({ error: say("notAPicture", { name }) });
    const owner = valueAt(this.#screen.state.document, path.slice(0, 2));
    const read = async () => {
      const content =
        file instanceof File ? new Uint8Array(await file.arrayBuffer()) : file.content;
      const art = await artOf({ path: `art/${usablePath(name)}`, content }, path.at(-1) === "art");
      this.#update((state) => {
        // The card may have been moved while its picture was read.
        const moves = typeof path[1] === "number" ? state.document[path[0]]?.indexOf(owner) : -1;
        const at = moves >= 0 ? [path[0], moves, ...path.slice(2)] : path;
        return typeof at[1] === "number" && !valueAt(state.document, at.slice(0, 2))
          ? state
          : withArt(state, art, at);
      });
    };
    await busy(read().catch(() => showTrouble({ error: say("unreadable", { name }) })));
  }

  /**
   * Pictures that came alone. Each goes to the cards that name it, or else to the chosen card.
   * @param {import("../core/files.js").Item[]} items
   */
  async takePictures(items) {
    const { document, files } = this.#screen.state;
    const paths = this.cards
      .flatMap((_, place) => [this.artPath(place) ?? []])
      .filter((path) => path.length);
    const lacking = paths.filter(
      (path) => !files.some((art) => art.path === valueAt(document, path)),
    );
    const chosen = this.artPath(this.place);
    for (const item of items) {
      const named = lacking.filter(
        (path) => nameOf(String(valueAt(document, path))) === nameOf(item.path),
      );
      const wanted = named.length || items.length > 1 || !chosen ? named : [chosen];
      if (!wanted.length) notify(say("noPlaceFor", { name: nameOf(item.path) }));
      for (const path of wanted) await this.takePicture(path, item);
    }
  }
}
