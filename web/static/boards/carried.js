// What the editors and the scorer of release 0.2.0 kept in localStorage: one document each.

import { documentOf } from "../cartographers/seasons.js";
import { say } from "../core/dom.js";
import { draftOf } from "./drafts.js";

/**
 * @param {string} path @param {string} word Names the page's title in words.html.
 * @param {(document: any) => any} saved
 * @returns {(document: any) => import("../core/store.js").Draft}
 */
function carrying(path, word, saved = (document) => document) {
  return (document) => {
    const title = say(word);
    return { path, title, ...draftOf(saved(document), title), state: { document } };
  };
}

export const CARRIED_BOARDS = {
  "cartographers-map": carrying("paint/cartographers-map", "mapTitle"),
  "adamastor-maps": carrying("paint/adamastor-maps", "cardsTitle"),
  "cartographers-game": carrying("table/cartographers-score", "scoreTitle", documentOf),
};
