// A form of declared options. It holds no values: it reports changes, and draws `Choices`.

import { freshSeed, today } from "./chance.js";
import { isWanted, oneLine, queryOf, valuesFrom, withFiles, withValue } from "./choices.js";
import { all, make, one, say, tell } from "./dom.js";
import { placeOf, sentence, stopped } from "./faults.js";
import { nameOfWork } from "./files.js";
import { Picker } from "./picker.js";
import { choosePaper, language, paper } from "./preferences.js";
import { notify } from "./status.js";
import { Taps } from "./taps.js";

/**
 * @typedef {import("./choices.js").Choices} Choices
 * @typedef {import("./choices.js").Field & {element: HTMLElement, picker?: Picker, taps?: Taps, wantsFile?: boolean}} Field
 * @typedef {import("./door.js").Fault} Fault
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Input
 */

/** @type {import("./files.js").Item[]} */
const NO_FILES = [];
const A_FILE = "/";
const chance = () => ({ seed: freshSeed(), today: today() });
/** @param {HTMLElement} element @returns {Input[]} */
const inputsOf = (element) => all("select, textarea, input:not([type=file])", element);
/** @param {Input} input @returns {input is HTMLInputElement} */
const isTicked = (input) => input.type === "checkbox" || input.type === "radio";
/** @param {Input} input */
const isTyped = (input) => input.type === "text" || input.type === "textarea";

export class Form {
  /** @type {Field[]} */
  fields;
  #element;
  #onChange;
  #carried;
  /** @type {Choices} */
  #drawn = { values: {}, files: {} };
  /** @type {Field | undefined} */
  #lastChanged;
  /** @type {Fault | null} */
  #fault = null;
  /** @type {Input | null} Its text is the typist's own, until the focus leaves it. */
  #typingIn = null;

  /**
   * @param {HTMLElement} element
   * @param {import("./router.js").Visit} visit
   * @param {(change: (choices: Choices) => Choices, how: import("./screen.js").How) => void} onChange
   */
  constructor(element, visit, onChange) {
    this.#element = element;
    this.#onChange = onChange;
    this.#carried = Object.entries(visit.carried ?? {});
    /** @type {Record<string, string>} */
    const preferences = { paper: paper(), lang: language() };
    this.fields = all(".field[data-field]", element).map((holder) => {
      const declared = JSON.parse(holder.dataset.field ?? "");
      return { ...declared, element: holder, preferred: preferences[declared.name] };
    });
    element.addEventListener("submit", (event) => event.preventDefault());
    for (const field of this.fields) this.#listen(field, visit);
  }

  /**
   * The choices that an address stands for, with all chance settled.
   * @param {Record<string, string>} query
   * @param {Choices["files"]} [own] Without them, it has those that a link has carried here.
   * @returns {Choices}
   */
  first(query, own) {
    const carried = this.#carried.filter(([name]) => this.fields.some((f) => f.name === name));
    const files = own ?? Object.fromEntries(carried);
    const choices = { values: valuesFrom(this.fields, query, chance()), files };
    const given = queryOf(this.fields, choices);
    for (const { name, element, preferred } of this.fields) {
      if (files[name] || (name in given && given[name] !== preferred))
        unfold(element, this.#element);
    }
    return choices;
  }

  /** Says which names of an address are no option's. @param {Record<string, string>} query */
  remarkOnUnknown(query) {
    const passed = ["work", "typed", ...(this.#element.dataset.passed?.split(" ") ?? [])];
    const known = [...passed, ...this.fields.map(({ name }) => name)];
    const unknown = Object.keys(query).filter((name) => !known.includes(name));
    if (unknown.length) notify(say("unknownOptions", { names: unknown.join(", ") }));
  }

  /** @param {Choices} choices */
  query(choices) {
    return queryOf(this.fields, choices);
  }

  /** @param {Choices} choices */
  request(choices) {
    const values = this.query(choices);
    for (const { name, control } of this.fields) {
      if (control === "lines" && values[name]) values[name] = oneLine(values[name]);
    }
    return { values, files: choices.files };
  }

  /** @param {Choices} choices */
  isComplete(choices) {
    return !this.fields.some((field) => isWanted(field, choices));
  }

  /** A list's values that only an answer knows. @param {string} name @param {[string, string][]} [titles] */
  offer(name, titles = []) {
    this.fields.find((field) => field.name === name)?.taps?.offer(titles);
  }

  /** Whether `draw` puts this fault at a field. @param {Fault} fault */
  shows(fault) {
    return this.#blamed(fault).length > 0;
  }

  /** @param {Choices} choices @param {Fault | null} [fault] */
  draw(choices, fault = null) {
    this.#drawn = choices;
    for (const field of this.fields) {
      const items = choices.files[field.name] ?? NO_FILES;
      const value = items.length ? "" : (choices.values[field.name] ?? field.usual);
      // Beside a menu, the picker waits behind its last entry.
      const isBehindMenu = Boolean(one("[data-file]", field.element));
      const showsPicker = isBehindMenu && Boolean(items.length || (field.wantsFile && !value));
      if (isBehindMenu) one(".picker", field.element).hidden = !showsPicker;
      field.taps?.draw(value);
      for (const input of inputsOf(field.element))
        this.#fill(input, showsPicker ? A_FILE : (field.taps?.typed ?? value), field);
      field.picker?.draw(items);
      field.element.classList.toggle("wanted", isWanted(field, choices));
      const sample = one(".sample", field.element);
      if (sample) tell(one("span", sample), value && say("sample"), sample);
    }
    if (fault !== this.#fault) this.#refuse(fault);
  }

  /** @param {Input} input @param {string} value @param {Field} field */
  #fill(input, value, field) {
    if (isTicked(input)) {
      input.checked = input.value === (value || field.usual);
    } else if (input instanceof HTMLSelectElement) {
      // An odd value from the address stays in view, beside any refusal.
      if (![...input.options].some((option) => option.value === value)) {
        input.add(make("option", { value }, value));
      }
      input.value = value;
    } else {
      if (field.control === "seed") input.placeholder = value;
      if (input !== this.#typingIn && input.value !== value) input.value = value;
    }
  }

  /** @param {Field} field @param {{signal: AbortSignal}} visit */
  #listen(field, visit) {
    const { name, element } = field;
    /** @param {string} value */
    const set = (value, typing = false) => {
      const before = this.#drawn;
      this.#lastChanged = field;
      this.#onChange((old) => withValue(old, field, value, chance()), { step: name, typing });
      if (before.files[name]) this.#offerFilesBack(field, before);
    };
    /** @param {string} value */
    const setByTap = (value) => {
      this.#typingIn = null;
      set(value);
    };
    if (one(".taps", element))
      field.taps = new Taps(one(".taps", element), field.control, setByTap);
    /** @type {string[]} As they were when the typing began. */
    let tapped = [];
    for (const input of inputsOf(element)) {
      input.addEventListener(isTyped(input) ? "input" : "change", () => {
        if (input !== this.#typingIn) tapped = field.taps?.tapped ?? [];
        this.#typingIn = isTyped(input) ? input : null;
        if (name === "paper") choosePaper(input.value);
        field.wantsFile = input instanceof HTMLSelectElement && input.value === A_FILE;
        const isOff = field.wantsFile || (isTicked(input) && !input.checked);
        set(isOff ? "" : [...tapped, input.value].filter(Boolean).join(","), isTyped(input));
      });
      input.addEventListener("blur", () => {
        this.#typingIn = null;
        this.draw(this.#drawn, this.#fault);
      });
    }
    one("[data-clear]", element)?.addEventListener("click", () => setByTap(""));
    if (!one(".picker", element)) return;
    field.picker = new Picker(one(".picker", element), visit, {
      items: () => this.#drawn.files[name] ?? NO_FILES,
      change: (items) => {
        [this.#lastChanged, this.#typingIn, field.wantsFile] = [field, null, true];
        this.#onChange((old) => withFiles(old, field, items), {});
      },
    });
  }

  /** A value has taken their place. @param {Field} field @param {Choices} before */
  #offerFilesBack(field, { values, files }) {
    const [items, waiting] = [files[field.name], values[field.name]];
    const run = () => {
      this.#typingIn = null;
      this.#onChange((now) => {
        const typed = waiting ? withValue(now, field, waiting, chance()) : now;
        return withFiles(typed, field, items);
      }, {});
    };
    notify(say("removed", { names: nameOfWork(items) }), { label: say("undo"), run });
  }

  /**
   * The field that a fault names, and the one whose change led to it, where the player is looking.
   * @param {Fault | null} fault
   */
  #blamed(fault) {
    if (!fault || fault.passing) return [];
    const named = this.fields.find(({ name }) => name === fault.option);
    const fields = new Set([this.#lastChanged, named]);
    return [...fields].flatMap((field) => (field && !field.element.hidden ? [field] : []));
  }

  /** @param {Fault | null} fault */
  #refuse(fault) {
    this.#fault = fault;
    const blamed = this.#blamed(fault);
    for (const field of this.fields) {
      const lines = blamed.includes(field) && fault ? linesOf(fault) : [];
      one(".refusal", field.element).replaceChildren(
        ...lines.map((line) => make("span", {}, line)),
      );
      for (const input of inputsOf(field.element)) {
        if (lines.length) input.setAttribute("aria-invalid", "true");
        else input.removeAttribute("aria-invalid");
      }
    }
    for (const { element } of blamed) unfold(element, document.body);
    blamed[0]?.element.scrollIntoView({ block: "nearest" });
  }
}

const MOST_ERRORS_AT_A_FIELD = 3;

/** @param {Fault} fault */
function linesOf({ error, diagnostics = [] }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const lines = errors.slice(0, MOST_ERRORS_AT_A_FIELD).map((found) => {
    return [placeOf(found), stopped(sentence(found.message)), found.hint];
  });
  const placed = lines.map(([place, ...rest]) => `${place && `${place}: `}${rest.join(" ")}`);
  return [stopped(error), ...placed];
}

/** @param {HTMLElement} element @param {HTMLElement} within */
function unfold(element, within) {
  for (const fold of all("details", within)) {
    if (fold.contains(element)) fold.setAttribute("open", "");
  }
}
