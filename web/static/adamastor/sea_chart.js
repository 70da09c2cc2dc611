// The open part of a voyage, with the fleet, its wake and its next steps. It draws the `sea` macro.

import { button, make, one, say, setPicture, setVariables } from "../core/dom.js";
import { fleetOf, isOver, movesOf, pathOf } from "./course.js";
import { drawLine } from "./lines.js";

/**
 * @typedef {import("./course.js").Course} Course
 * @typedef {{cost: number, path: string[]}} Route Python tells it only when the voyage is over.
 * @typedef {import("./course.js").OpenSea & {svg: string, size: number[], cheapest: Route | null}} Sea
 */

/** @param {string} id */
function copyOf(id) {
  const template = /** @type {HTMLTemplateElement} */ (one(id));
  return /** @type {DocumentFragment} */ (template.content.cloneNode(true));
}

export class SeaChart {
  element = make("div", { className: "chart" });
  #picture = make("img", { alt: say("chart") });
  #holder;
  #pause;
  #sail;
  /** @type {Sea | null} */
  #sea = null;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #shownAt = "";

  /**
   * @param {HTMLElement} holder
   * @param {import("../boards/pause.js").Pause} pause The chart moves after a step, so a double tap would sail twice.
   * @param {(name: string) => void} sail
   */
  constructor(holder, pause, sail) {
    this.#holder = holder;
    this.#pause = pause;
    this.#sail = sail;
  }

  /** @param {Course} course @param {Sea} sea @param {boolean} isLive Whether the fleet may move now. */
  draw(course, sea, isLive) {
    if (sea !== this.#sea) this.#build(sea);
    const [fleet, moves] = [fleetOf(course, sea), movesOf(course, sea)];
    const hadFocus = this.element.contains(document.activeElement);
    for (const [name, control] of this.#buttons) {
      const [cost, isFleet] = [moves[name], name === fleet?.name];
      const role = isFleet ? "pawn" : cost ? "near" : "start";
      control.hidden = !isFleet && cost === undefined;
      this.#pause.allow(control, isLive && !isFleet);
      const label = isFleet ? say("fleet", { name }) : cost ? say("costs", { name, cost }) : name;
      if (control.getAttribute("aria-label") === label && control.className === role) continue;
      control.className = role;
      control.setAttribute("aria-label", label);
      control.replaceChildren(isFleet ? copyOf("#pawn") : cost ? make("b", {}, cost) : "");
    }
    /** @param {string[]} path */
    const spots = (path) => path.flatMap((name) => sea.spaces.filter((one) => one.name === name));
    const lines = { cheapest: (isOver(course) && sea.cheapest?.path) || [], wake: pathOf(course) };
    for (const [name, path] of Object.entries(lines)) {
      const points = spots(path).map(({ spot }) => spot);
      drawLine(this.element, sea.size, points, name);
    }
    this.#holder.classList.toggle("whole", Boolean(sea.cheapest));
    if (fleet && hadFocus) this.#buttons.get(fleet.name)?.focus({ preventScroll: true });
    this.#keepInView(fleet?.spot[0] ?? 0, sea);
  }

  /** Only when it has moved, so that a player can look around. @param {number} x @param {Sea} sea */
  #keepInView(x, sea) {
    if (this.#shownAt === `${x} ${sea.turned}`) return;
    this.#shownAt = `${x} ${sea.turned}`;
    const left = (x / sea.size[0]) * this.element.offsetWidth;
    this.#holder.scrollLeft = left - this.#holder.clientWidth * 0.35;
  }

  /** @param {Sea} sea */
  #build(sea) {
    this.#sea = sea;
    setPicture(this.#picture, sea.svg);
    setVariables(this.#holder, { width: sea.size[0], height: sea.size[1] });
    this.#buttons.clear();
    for (const { name, spot } of sea.spaces) {
      const sail = this.#pause.guarding(() => this.#sail(name));
      const control = button("", sail);
      setVariables(control, { x: spot[0], y: spot[1] });
      this.#buttons.set(name, control);
    }
    this.element.replaceChildren(this.#picture, ...this.#buttons.values());
    const backs = Array.from({ length: sea.cards - sea.turned }, (_, index) => {
      const back = copyOf("#face-down");
      one("b", back).textContent = String(sea.turned + index + 1);
      return back;
    });
    this.#holder.replaceChildren(this.element, ...backs);
    this.#shownAt = "";
  }
}
