// Goes from page to page without loading the document again, so that Python may live in it.

import { all, one, say } from "./dom.js";
import { addressOf, askPage, root } from "./door.js";
import { chooseLanguage, language } from "./preferences.js";
import { busy, showTrouble } from "./status.js";

/**
 * @typedef {object} Visit One stay on one page.
 * @property {string} path From the app's root, with no slash at either end.
 * @property {Record<string, string>} query
 * @property {import("./choices.js").Choices["files"]} [carried] The files that came with the link, once `openWork` has read them.
 * @property {string} hash Without its #.
 * @property {AbortSignal} signal Aborted when the page is left.
 *
 * @typedef {{page: Element, title: string, lang: string, styles: string[]}} Built
 */

/** @type {Map<string, Built>} A page depends on its path and language alone. */
const built = new Map();
let stay = new AbortController();
let journeys = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retrying;

/** @param {URL | Location} address */
const pathOf = ({ pathname }) =>
  pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");

/** @param {Document} source @returns {Built} */
function partsOf(source) {
  const sheets = all("link[rel=stylesheet][data-name]", source);
  return {
    page: /** @type {Element} */ (one("#page", source).cloneNode(true)),
    title: source.title,
    lang: source.documentElement.lang,
    styles: sheets.map((sheet) => sheet.dataset.name ?? ""),
  };
}

/** @param {string} path @returns {Promise<Built | import("./door.js").Fault>} */
async function pageAt(path) {
  const key = `${language()} ${path}`;
  const known = built.get(key);
  if (known) return known;
  const answer = await askPage(path);
  if (answer.fault) return answer.fault;
  const source = new DOMParser().parseFromString(answer.html, "text/html");
  if (!one("#page", source)) return { error: say("noPage") };
  if (answer.isSound) built.set(key, partsOf(source));
  return partsOf(source);
}

/** @param {string} name */
function loadStyle(name) {
  if (one(`link[data-name="${name}"]`)) return null;
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", media: "not all" });
  link.href = new URL(`../${name}.css`, import.meta.url).href;
  link.dataset.name = name;
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = resolve;
    link.onerror = () => resolve(link.remove());
  });
}

/**
 * @param {URL} address
 * @param {"pushState" | "replaceState" | null} record Null if the browser is there already.
 * @returns {Promise<void>}
 */
async function arrive(address, record) {
  const journey = ++journeys;
  if (!record) leave();
  const found = await pageAt(pathOf(address));
  if ("styles" in found) await Promise.all(found.styles.map(loadStyle));
  if (journey !== journeys) return;
  if ("error" in found) return showTrouble(found, () => busy(arrive(address, record)));
  leave();
  if (record) history[record](null, "", address);
  const isElsewhere = one("#page").dataset.path !== pathOf(address);
  const opened = all("#page details").map((fold) => fold.hasAttribute("open"));
  // Until the screen has drawn, the page keeps its height, and so the window its place.
  document.body.style.minHeight = isElsewhere ? "" : `${document.body.offsetHeight}px`;
  one("#page").replaceWith(document.importNode(found.page, true));
  document.title = found.title;
  document.documentElement.lang = found.lang;
  for (const link of /** @type {HTMLLinkElement[]} */ (all("link[data-name]"))) {
    link.media = found.styles.includes(link.dataset.name ?? "") ? "all" : "not all";
  }
  if (!isElsewhere)
    all("#page details").forEach((fold, n) => void fold.toggleAttribute("open", opened[n]));
  if (record === "pushState") scrollTo(0, 0);
  if (isElsewhere) one("main").focus({ preventScroll: true });
  await mount();
}

function leave() {
  stay.abort();
  clearTimeout(retrying);
}

async function mount() {
  stay = new AbortController();
  const { key: _, ...query } = Object.fromEntries(new URLSearchParams(location.search));
  const { signal } = stay;
  const visit = { path: pathOf(location), query, hash: location.hash.slice(1), signal };
  const page = one("#page");
  page.dataset.path = visit.path;
  trayWatcher.disconnect();
  trayWatcher.observe(one("#tray"));
  if (page.dataset.screen) {
    const screen = await import(`../${page.dataset.screen}.js`).catch((fault) => {
      // A browser never tries a module twice, so only a new document can.
      showTrouble({ error: say("unreachable"), passing: true }, () => location.reload());
      console.error(fault);
    });
    try {
      if (!signal.aborted) await screen?.mount(visit);
    } catch (fault) {
      if (!signal.aborted) throw fault;
    }
  }
  page.classList.add("mounted");
  document.getElementById(visit.hash)?.scrollIntoView();
}

/** The tray must not cover the page's last lines, nor a control that has the focus. */
const trayWatcher = new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--tray", `${contentRect.height}px`);
});

/** @param {string} path @param {Record<string, string | number>} query */
export function go(path, query = {}, { replace = false } = {}) {
  const address = new URL(addressOf(path, query), root);
  return busy(arrive(address, replace ? "replaceState" : "pushState"));
}

/**
 * Writes a screen's state into the address, with no journey.
 * @param {string} path @param {Record<string, string | number>} query @param {boolean} isStep
 */
export function setAddress(path, query, isStep) {
  const address = addressOf(path, query);
  clearTimeout(retrying);
  if (address === location.pathname + location.search + location.hash) return;
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", address);
  } catch {
    // Safari allows only so many changes in a short time.
    retrying = setTimeout(() => setAddress(path, query, isStep), 1000);
  }
}

/** @param {string} code */
function changeLanguage(code) {
  const address = new URL(location.href);
  // Printed pages that only followed the screen's language go on following it.
  if (address.searchParams.get("lang") === language()) address.searchParams.delete("lang");
  chooseLanguage(code);
  busy(arrive(address, "replaceState"));
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control =
    event.target instanceof Element && event.target.closest("a[href], [data-language]");
  if (!(control instanceof HTMLElement) || event.defaultPrevented) return;
  if (control.dataset.language) return changeLanguage(control.dataset.language);
  if (!(control instanceof HTMLAnchorElement) || control.target || control.download) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const written = control.getAttribute("href") ?? "";
  if (written.startsWith("#")) {
    event.preventDefault();
    const target = document.getElementById(written.slice(1));
    target?.scrollIntoView();
    return target?.focus({ preventScroll: true });
  }
  const address = new URL(control.href);
  if (!address.href.startsWith(root.href) || /\.\w+$/.test(pathOf(address))) return;
  event.preventDefault();
  busy(arrive(address, address.href === location.href ? "replaceState" : "pushState"));
}

export function startRouter() {
  const lang = document.documentElement.lang;
  built.set(`${lang} ${pathOf(location)}`, partsOf(document));
  document.addEventListener("click", onClick);
  addEventListener("popstate", () => busy(arrive(new URL(location.href), null)));
  // A file that misses a picker must not take the app's place.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (e) => e.dataTransfer?.types.includes("Files") && e.preventDefault());
  }
  busy(lang === language() ? mount() : arrive(new URL(location.href), null));
}
