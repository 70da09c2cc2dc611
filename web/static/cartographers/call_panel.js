// The card that has been called, and the season's clock. It draws the macros of calling.html.

import { Pause } from "../boards/pause.js";
import { make, one, say } from "../core/dom.js";

/**
 * @typedef {object} Call As `called` in api/cartographers/screen.py gives them.
 * @property {string} name
 * @property {number} clock
 * @property {number | string} [number]
 * @property {number} [time]
 * @property {boolean} [ruins]
 * @property {boolean} [onRuins]
 * @property {boolean} [ambush]
 * @property {boolean} [clockwise]
 * @property {string} [corner]
 *
 * @typedef {object} Calling
 * @property {string} season
 * @property {number} limit
 * @property {Call[]} cards
 * @property {boolean} solo
 * @property {boolean} seasonOver
 * @property {boolean} gameOver
 * @property {number} turned
 */

export class CallPanel {
  #pause = new Pause(() => this.#allow());
  /** @type {Calling | null} */
  #now = null;
  /** @type {Calling | null} */
  #drawn = null;

  /** @param {(turned: number) => void} turnTo */
  constructor(turnTo) {
    for (const [id, step] of Object.entries({ "#turn": 1, "#back": -1 })) {
      const turn = () => this.#now && turnTo(this.#now.turned + step);
      one(id).addEventListener("click", this.#pause.guarding(turn));
    }
  }

  /**
   * Nothing can be turned until the last card has been seen.
   * @param {Calling | null} now Null while it is awaited, and what was drawn before stays.
   */
  draw(now) {
    this.#now = now;
    this.#allow();
    if (!now || now === this.#drawn) return;
    this.#drawn = now;
    drawClock(now);
    drawCard(now);
    drawSoFar(now);
    const next = now.gameOver ? "gameOver" : now.seasonOver ? "nextSeason" : "turnCard";
    one("#turn").textContent = say(next);
  }

  #allow() {
    // The pause may end after the page has been left.
    if (!this.#buttons[0].isConnected) return;
    this.#pause.allow(this.#buttons[0], this.#now?.gameOver === false);
    this.#pause.allow(this.#buttons[1], Boolean(this.#now?.turned));
  }

  #buttons = [one("#turn"), one("#back")];
}

/** @param {Calling} now */
function drawClock({ season, limit, cards }) {
  const time = cards.at(-1)?.clock ?? 0;
  one("#season").textContent = say(season);
  one("#time").textContent = say("clock", { time, limit });
  const hours = Array.from({ length: limit }, (_, hour) =>
    make("li", { className: hour < time ? "spent" : "" }, hour + 1),
  );
  one("#clock").replaceChildren(...hours);
}

/** @param {Calling} now */
function drawCard({ cards, solo, seasonOver }) {
  const [card, holder] = [cards.at(-1), one("#called")];
  holder.classList.toggle("ambush", Boolean(card?.ambush));
  const back = /** @type {HTMLTemplateElement} */ (one("#face-down")).content;
  if (!card) return holder.replaceChildren(back.cloneNode(true));
  const facts = [card.number && say("cardNumber", { n: card.number }), worth(card)];
  const advice = adviceOn(card, solo);
  holder.replaceChildren(
    make("p", { className: "eyebrow" }, facts.filter(Boolean).join(" · ")),
    make("h3", {}, card.name),
    advice && make("p", {}, advice),
    seasonOver ? make("p", { className: "ending" }, say("seasonOver")) : "",
  );
}

/** @param {Calling} now */
function drawSoFar({ cards }) {
  const lines = cards.map((card) =>
    make("li", {}, card.name, make("span", { className: "quiet" }, worth(card))),
  );
  one("#so-far").replaceChildren(...lines);
}

/** @param {Call} card */
function worth({ ambush, ruins, time }) {
  if (ambush || ruins) return say(ambush ? "ambush" : "ruins");
  return time === undefined ? "" : say("cardTime", { n: time });
}

/** @param {Call} card @param {boolean} isSolo */
function adviceOn({ ruins, onRuins, corner, clockwise }, isSolo) {
  if (onRuins || ruins) return say(ruins ? "ruinsNext" : "ontoRuins");
  if (!corner) return "";
  if (!isSolo) return say(clockwise ? "clockwise" : "counterclockwise");
  return say(clockwise ? "soloClockwise" : "soloCounterclockwise", { corner: say(corner) });
}
