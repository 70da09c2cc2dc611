// Draws the narrator's cards and buttons from what Python sends.

import { make, say } from "../core/dom.js";

/**
 * @typedef {{text: string, bold: boolean, italic: boolean}[]} Prose
 * @typedef {{label: string, step: string, note?: string, needs?: string, done?: boolean, isRolled?: boolean}} Action
 * @typedef {Action & {choices?: Action[]}} Offer
 *
 * @typedef {{title: string, text: Prose, offers: (Offer & {aside: string})[]}} Open
 *
 * @typedef {object} Card
 * @property {string} above
 * @property {string} title
 * @property {Prose} story
 * @property {Prose[]} texts
 * @property {{label: string, text: Prose}[]} facts
 * @property {{head: string[], rows: Prose[][]}[]} tables
 * @property {{svg: string, caption: string, tile: boolean}[]} pictures
 * @property {Offer[]} actions
 */

/** @param {Prose} runs */
function prose(runs) {
  return runs.map(({ text, bold, italic }) => {
    const slanted = italic ? make("i", {}, text) : text;
    return bold ? make("b", {}, slanted) : slanted;
  });
}

/**
 * The screen listens for every `data-step`. An empty one cannot be taken.
 * @param {Action} action @param {Partial<HTMLButtonElement>} properties
 */
export function stepButton({ label, step, note, needs, done, isRolled }, properties = {}) {
  const aside = needs || note;
  const words = make("span", {}, label, aside && make("small", {}, aside));
  const control = make("button", { type: "button", ...properties }, words);
  control.dataset.step = needs || done ? "" : step;
  control.classList.toggle("done", Boolean(done));
  control.toggleAttribute("data-rolled", Boolean(isRolled));
  return control;
}

/** One button, or a row of them if a character or a die's face is to be chosen. @param {Offer} offer */
function drawOffer(offer) {
  if (!offer.choices?.length) return stepButton(offer);
  const chips = make("div", { className: "chips" }, ...offer.choices.map((one) => stepButton(one)));
  return make("fieldset", { className: "offer" }, make("legend", {}, offer.label), chips);
}

/** @param {Card["pictures"][number]} picture */
function figure({ svg, caption, tile }) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = make("img", { src, alt: caption, onload: () => URL.revokeObjectURL(src) });
  return tile ? image : make("figure", {}, image, caption && make("figcaption", {}, caption));
}

/** @param {Card["tables"][number]} table */
function chart({ head, rows }) {
  const heads = make("tr", {}, ...head.map((text) => make("th", {}, text)));
  const lines = rows.map((row) => make("tr", {}, ...row.map((c) => make("td", {}, ...prose(c)))));
  const table = make("table", {}, make("thead", {}, heads), make("tbody", {}, ...lines));
  return make("div", { className: "scrolls", tabIndex: 0 }, table);
}

/** Effects that nobody has confirmed yet, under the rule that says when they may. @param {Open} open */
export function drawOpen({ title, text, offers }) {
  const lines = offers.map((offer) => {
    const cross = { className: "cross", ariaLabel: say("putAside", { name: offer.label }) };
    return make("li", {}, drawOffer(offer), stepButton({ label: "×", step: offer.aside }, cross));
  });
  const rule = make("p", {}, make("b", {}, `${title}${text.length ? ": " : ""}`), ...prose(text));
  return make("div", {}, rule, make("ul", {}, ...lines));
}

/** @param {Card} card */
export function drawCard({ above, title, story, texts, facts, tables, pictures, actions }) {
  const pairs = facts.flatMap(({ label, text }) => [
    make("dt", {}, label),
    make("dd", {}, ...prose(text)),
  ]);
  return make(
    "article",
    { className: "card" },
    above && make("p", { className: "eyebrow" }, above),
    make("h3", {}, title),
    story.length > 0 && make("p", { className: "story" }, ...prose(story)),
    pictures.length > 0 && make("div", { className: "pictures" }, ...pictures.map(figure)),
    pairs.length > 0 && make("dl", {}, ...pairs),
    ...texts.map((text) => make("p", { className: "rule" }, ...prose(text))),
    ...tables.map(chart),
    make("div", { className: "steps" }, ...actions.map(drawOffer)),
  );
}
