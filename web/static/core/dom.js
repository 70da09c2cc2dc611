// What every screen needs of its page: elements, words and saved files.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function one(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/** @type {WeakMap<Element, Record<string, string>>} */
const parsed = new WeakMap();

/**
 * A sentence of words.html, or of the page's own `words` block.
 * @param {string} name
 * @param {Record<string, unknown>} values
 */
export function say(name, values = {}) {
  for (const list of all("script.words")) {
    if (!parsed.has(list)) parsed.set(list, JSON.parse(list.textContent?.trim() || "{}"));
    const text = parsed.get(list)?.[name];
    if (text) return text.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
  }
  throw new Error(`The page has no words for "${name}".`);
}

/**
 * Children are nodes or text, never markup, so a user's text stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(label, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, label);
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Shows the element with this text, or hides it if there is none.
 * @param {HTMLElement} element
 * @param {string | null | undefined} text
 */
export function tell(element, text, holder = element) {
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
  holder.hidden = !text;
}

/**
 * Replaces what holds controls, and keeps the keyboard's place among them.
 * @param {Element} holder
 * @param {(Node | string)[]} children
 */
export function refill(holder, children) {
  const controls = () => all("a, button, input, select", holder);
  const place = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  holder.replaceChildren(...children);
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** @type {WeakMap<HTMLImageElement, string>} */
const drawn = new WeakMap();

/** @param {HTMLImageElement} image @param {string} svg */
export function setPicture(image, svg) {
  if (drawn.get(image) === svg) return;
  drawn.set(image, svg);
  const old = image.src;
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  if (old) URL.revokeObjectURL(old);
}

/** @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
