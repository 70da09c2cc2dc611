// What every page's script needs: elements, words and saved files.

export const root = document.body.dataset.root;
export const words = JSON.parse(document.getElementById("words").textContent);
export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function say(name, values = {}) {
  return words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** Children are nodes or text, never markup, so a user's text stays text. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, value);
}

/** Shows the element with this text, or hides it if there is none. */
export function tell(element, text, holder = element) {
  element.textContent = text ?? "";
  holder.hidden = !text;
}

/** Replaces a row of controls, and keeps the keyboard's place in it. */
export function refill(holder, children) {
  const place = [...holder.children].indexOf(document.activeElement);
  holder.replaceChildren(...children);
  holder.children[place]?.focus();
}

export function setPicture(image, svg) {
  const old = image.src;
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  if (old) URL.revokeObjectURL(old);
}

export function saveFile(blob, name) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The browser may forbid its storage, or it may be full. The page works without it. */
export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(`tablesetter:${key}`, JSON.stringify(value));
  } catch {}
}

export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(`tablesetter:${key}`));
  } catch {
    return null;
  }
}
