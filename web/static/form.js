// A form of declared options. Its values are the page's address.

import { all, one, root, say, tell } from "./page.js";

const TYPING = 250;

export class Form {
  #element = one("#options");
  #fields = all(".field", this.#element);
  #first = new Map(this.#fields.map((field) => [field, valueOf(field)]));
  #timer;

  constructor(onChange) {
    this.onChange = onChange;
    const form = this.#element;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", (event) => this.#changed(event.target));
    one("#another-seed")?.addEventListener("click", () => this.#anotherSeed());
    for (const field of this.#fields) {
      one("[data-forget]", field)?.addEventListener("click", () => this.#setFiles(field, null));
      if (one("[type=file]", field)) this.#takeDrops(field);
      const isSet = valueOf(field) !== field.dataset.default && field.dataset.name !== "lang";
      if (isSet && field.parentElement !== form) field.parentElement.open = true;
    }
    this.#tidy();
  }

  /** What differs from the defaults. Paper and language are there too, since they start as the browser's. */
  query() {
    const query = new URLSearchParams();
    for (const field of this.#fields) {
      const { name, default: usual } = field.dataset;
      const value = valueOf(field);
      const isUsed = !field.hidden && !filesOf(field).length && !one(":disabled", field);
      const varies = name === "paper" || (name === "lang" && document.documentElement.lang !== usual);
      if (isUsed && value.trim() && (value !== usual || varies)) query.set(name, value);
    }
    return query;
  }

  body(more = {}) {
    const body = new FormData();
    for (const pair of [...this.query(), ...Object.entries(more)]) body.append(...pair);
    for (const field of this.#fields.filter((field) => !field.hidden)) {
      for (const file of filesOf(field)) body.append(field.dataset.name, file);
    }
    return body;
  }

  get hasFiles() {
    return this.#fields.some((field) => filesOf(field).length);
  }

  get isComplete() {
    return !one(".wanted", this.#element);
  }

  /** Follows the browser's Back and Forward. */
  load(query) {
    for (const field of this.#fields) {
      const { name, default: usual } = field.dataset;
      setValue(
        field,
        query.get(name) ?? (field.matches(".is-seed") ? this.#first.get(field) : usual),
      );
    }
    this.#tidy();
  }

  /** Shows a refusal at its field, and says whether there is one. Nothing clears it. */
  refuse(fault) {
    let isShown = false;
    for (const field of this.#fields) {
      const isMeant = !field.hidden && field.dataset.name === fault?.option;
      one(".refusal", field).textContent = isMeant ? fault.error : "";
      for (const input of all("input, select", field)) input.ariaInvalid = isMeant ? "true" : null;
      for (let at = field; isMeant && (at = at.parentElement.closest("details"));) at.open = true;
      isShown ||= isMeant;
    }
    return isShown;
  }

  /** Hides the options that belong to other kinds. */
  suit(kind) {
    for (const field of this.#fields.filter((field) => field.dataset.kinds)) {
      field.hidden = !field.dataset.kinds.split(" ").includes(kind);
    }
    for (const fold of all("details", this.#element))
      fold.hidden = !one(".field:not([hidden])", fold);
  }

  #changed(input) {
    const field = input.closest(".field");
    if (input.type === "file") setValue(field, "");
    else if (one("[type=file]", field)) one("[type=file]", field).value = "";
    if (input.name === "paper")
      document.cookie = `paper=${input.value};path=/;max-age=31536000;samesite=lax`;
    this.#tidy();
    clearTimeout(this.#timer);
    document.body.ariaBusy = "true";
    this.#timer = setTimeout(() => this.onChange(input), input.type === "text" ? TYPING : 0);
  }

  async #anotherSeed() {
    const seed = one("#field-seed");
    document.body.ariaBusy = "true";
    // If the server is gone, the request that follows says so.
    const answer = await fetch(`${root}/seed`).catch(() => null);
    if (answer?.ok) seed.value = (await answer.json()).seed;
    if (one("#field-daily")) one("#field-daily").checked = false;
    this.#tidy();
    this.onChange(one("#another-seed"));
  }

  #takeDrops(field) {
    field.addEventListener("dragover", (event) => event.preventDefault());
    field.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#setFiles(field, event.dataTransfer.files);
    });
  }

  #setFiles(field, files) {
    const input = one("[type=file]", field);
    if (files) input.files = files;
    else input.value = "";
    input.focus();
    this.#changed(input);
  }

  #tidy() {
    if (one("#field-daily") && one("#field-seed"))
      one("#field-seed").disabled = one("#field-daily").checked;
    for (const field of this.#fields) {
      const names = filesOf(field).map((file) => file.name);
      const isEmpty = !names.length && !valueOf(field).trim();
      field.classList.toggle("wanted", isEmpty && "required" in field.dataset);
      const sample = one("[type=hidden]", field)?.value;
      if (sample) names.push(say("sample", { name: sample }));
      if (one("output", field)) {
        tell(one("output", field), names.join(", "));
        one("[data-forget]", field).hidden = !names.length;
      }
    }
  }
}

const filesOf = (field) => [...(one("[type=file]", field)?.files ?? [])];
const inputsOf = (field) => all("select, input:not([type=file])", field);
const isTicked = (input) => ["checkbox", "radio"].includes(input.type);

function valueOf(field) {
  return inputsOf(field).find((input) => input.checked || !isTicked(input))?.value ?? "";
}

function setValue(field, value) {
  for (const input of inputsOf(field)) {
    if (isTicked(input)) input.checked = input.value === value;
    else input.value = value;
  }
}

/** A change is a step for Back, but typing in one field is a single step. */
export function addressKeeper() {
  let last = null;
  return (query, cause = null) => {
    const address = `${location.pathname}${query.size ? "?" : ""}${query}`;
    if (address === location.pathname + location.search) return;
    const isStep = cause && !(cause === last && cause.type === "text");
    history[isStep ? "pushState" : "replaceState"](null, "", address);
    last = cause;
  };
}
