// A board of spaces that can be painted by mouse, touch or keyboard, and a document's history.

import { worst } from "./faults.js";
import { all, make, one, recall, remember, say, setVariables } from "./page.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const STEP = 6;
const MOST_STEPS_BACK = 200;

export const spaceName = (row, column) => String.fromCharCode(65 + row) + (column + 1);
export const brush = () => one("#palette :checked").value;

/** A terrain's name and picture are those of its brush. */
export function terrain(symbol) {
  const label = all("#palette input").find((input) => input.value === symbol)?.parentElement;
  return { name: label?.textContent.trim() ?? symbol, picture: label && one("img", label)?.src };
}

export function resized(rows, width, height, filler) {
  return Array.from({ length: height }, (_, r) =>
    Array.from({ length: width }, (_, c) => rows[r]?.[c] ?? filler),
  );
}

export class Board {
  element = one("#board");
  #cells = [];

  /** `paint(row, column, isFirst)` is called for each space of a stroke. */
  constructor(shape, paint) {
    this.paint = paint;
    this.element.classList.add(shape);
    this.element.addEventListener("pointerdown", (event) => this.#stroke(event));
    // Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
    this.element.addEventListener("touchmove", (event) => event.target.at && event.preventDefault());
    this.element.addEventListener("keydown", (event) => this.#move(event));
    // A click that no pointer made comes from a key or a screen reader.
    this.element.addEventListener("click", ({ detail, target }) => {
      if (!detail && target.at) paint(...target.at, true);
    });
  }

  /** Each space is `{name, pictures}`, the top picture first. */
  show(spaces) {
    const [height, width] = [spaces.length, spaces[0].length];
    if (this.#cells.length !== height || this.#cells[0].length !== width) this.#build(spaces);
    spaces.forEach((line, row) =>
      line.forEach(({ name, pictures }, column) => {
        const cell = this.#cells[row][column];
        cell.terrain = name;
        cell.ariaLabel = say("space", { name: spaceName(row, column), terrain: name });
        cell.style.backgroundImage = pictures
          .filter(Boolean)
          .map((url) => `url("${url}")`)
          .join();
      }),
    );
  }

  /** `placeOf` gives a fault's row and column, if it has them on this board. */
  mark(faults, placeOf) {
    for (const cell of this.#cells.flat()) {
      const own = faults.filter((found) => String(placeOf(found)) === String(cell.at));
      const values = { name: spaceName(...cell.at), terrain: cell.terrain, fault: own[0]?.message };
      cell.className = worst(own) ?? "";
      cell.title = own[0]?.message ?? "";
      cell.ariaLabel = say(own.length ? "faultySpace" : "space", values);
    }
  }

  /** Dims every space but these. With none given, none is dimmed. */
  single(spaces) {
    const chosen = new Set(spaces?.map(String));
    this.element.classList.toggle("singling", Boolean(spaces));
    for (const cell of this.#cells.flat())
      cell.toggleAttribute("data-single", chosen.has(String(cell.at)));
  }

  focus(row, column) {
    const cell = this.#cells[row]?.[column];
    if (!cell) return;
    for (const other of this.#cells.flat()) other.tabIndex = other === cell ? 0 : -1;
    cell.focus();
  }

  #build(spaces) {
    const placed = (element, row, column) => {
      setVariables(element, { row, column, lowered: column % 2 });
      return element;
    };
    const cell = (row, column) =>
      make("button", { type: "button", tabIndex: row + column ? -1 : 0, at: [row, column] });
    this.#cells = spaces.map((line, row) =>
      line.map((_, column) => placed(cell(row, column), row, column)),
    );
    const label = (text, className, row, column) =>
      placed(make("span", { className, ariaHidden: "true" }, text), row, column);
    this.element.replaceChildren(
      ...this.#cells.flat(),
      ...spaces.map((_, row) => label(spaceName(row, 0)[0], "letter", row, 0)),
      ...spaces[0].map((_, column) => label(column + 1, "numeral", 0, column)),
    );
    setVariables(this.element, { rows: spaces.length, columns: spaces[0].length });
  }

  #stroke(start) {
    if (start.button || !start.isPrimary || !start.target.at) return;
    const visited = new Set();
    const visit = (cell) => {
      if (!cell?.at || visited.has(cell)) return;
      visited.add(cell);
      this.paint(...cell.at, visited.size === 1);
    };
    let [x, y] = [start.clientX, start.clientY];
    // A quick hand passes over spaces between two events.
    const follow = ({ clientX, clientY }) => {
      const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP);
      for (let n = 1; n <= steps; n++) {
        visit(
          document.elementFromPoint(
            x + ((clientX - x) * n) / steps,
            y + ((clientY - y) * n) / steps,
          ),
        );
      }
      [x, y] = [clientX, clientY];
    };
    const ended = new AbortController();
    addEventListener("pointermove", follow, { signal: ended.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => ended.abort(), { signal: ended.signal });
    visit(start.target);
  }

  #move(event) {
    const step = ARROWS[event.key];
    if (!step || !event.target.at) return;
    event.preventDefault();
    this.focus(event.target.at[0] + step[0], event.target.at[1] + step[1]);
    if (event.shiftKey) this.paint(...document.activeElement.at, false);
  }
}

/** Work in progress. It is kept in the browser and in the address, and never on the server. */
export class Work {
  #undone = [];
  #done = [];
  #isNewStep = true;
  #timer;

  /** `isUsable` guards against an address that was cut short or made up. */
  constructor(key, isUsable, onChange) {
    Object.assign(this, { key, onChange });
    const usable = (read) => {
      try {
        return isUsable(read()) ? read() : null;
      } catch {
        return null;
      }
    };
    const linked = () => usable(() => JSON.parse(decodeURIComponent(location.hash.slice(1))));
    const kept = usable(() => recall(key));
    // The address is written a moment after the stroke, so this tab's own copy may be newer.
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    this.state = (isReload && usable(() => recall(key, "sessionStorage"))) || linked() || kept;
    remember(key, this.state, "sessionStorage");
    addEventListener("hashchange", () => linked() && this.change(linked));
    if (kept && JSON.stringify(kept) !== JSON.stringify(this.state))
      this.#done.push(JSON.stringify(kept));
    one("#undo").addEventListener("click", () => this.#step(this.#done, this.#undone));
    one("#redo").addEventListener("click", () => this.#step(this.#undone, this.#done));
    addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        !["z", "y"].includes(key) ||
        event.target.type === "text"
      )
        return;
      event.preventDefault();
      one(key === "y" || event.shiftKey ? "#redo" : "#undo").click();
    });
    this.#showButtons();
  }

  /** `edit` alters the state, or gives a new one. A stroke's later changes join its first. */
  change(edit, isNewStep = true) {
    const before = JSON.stringify(this.state);
    this.#isNewStep ||= isNewStep;
    this.state = edit(this.state) ?? this.state;
    if (JSON.stringify(this.state) === before) return;
    if (this.#isNewStep && before !== "null")
      this.#done = [...this.#done.slice(-MOST_STEPS_BACK), before];
    this.#isNewStep = false;
    this.#undone = [];
    this.#changed();
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(JSON.stringify(this.state));
    this.state = JSON.parse(from.pop());
    this.#isNewStep = true;
    this.#changed();
  }

  #changed() {
    remember(this.key, this.state);
    remember(this.key, this.state, "sessionStorage");
    // Browsers limit how often an address may change.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      history.replaceState(
        null,
        "",
        `${location.pathname}#${encodeURIComponent(JSON.stringify(this.state))}`,
      );
    }, 300);
    this.#showButtons();
    this.onChange();
  }

  #showButtons() {
    one("#undo").ariaDisabled = String(!this.#done.length);
    one("#redo").ariaDisabled = String(!this.#undone.length);
  }
}
