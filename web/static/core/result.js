// A result's pages, and the buttons that print and download it.

import { all, make, one, saveFile, say, setPicture } from "./dom.js";
import { askFile } from "./door.js";
import { faultItem } from "./faults.js";
import { busy, notify, showProgress, showTrouble } from "./status.js";

/**
 * @typedef {{svg: string, size: number[]}} Page
 * @typedef {object} Preview As `preview_of` in jobs/results.py gives it.
 * @property {Page[]} pages
 * @property {boolean} [several]
 * @property {[string, string][]} [parts] Each with its title.
 * @property {boolean} [covered]
 * @property {boolean} [more]
 * @property {import("./faults.js").Diagnostic[]} [warnings]
 *
 * @typedef {object} Goods
 * @property {string[]} formats Those that can be had.
 * @property {boolean} [several] There are several pages, so pictures come in a zip.
 * @property {string[]} [zipped] Other formats that do.
 * @property {Record<string, File>} [own] Files that need no more work, by format.
 * @typedef {import("./door.js").Question & Goods} Offer Its path lacks the ending.
 */

export const PICTURES = ["pdf", "png", "svg"];
const PIXELS_A_MM = 4;
const PATIENCE = 700;

/** The images are kept from one result to the next, so that nothing flickers.
 * @param {Page[]} pages */
export function showPages(pages, holder = one("#pages")) {
  /** @type {HTMLImageElement[]} */
  const images = all("img", holder);
  for (const spare of images.slice(pages.length)) {
    URL.revokeObjectURL(spare.src);
    spare.remove();
  }
  pages.forEach(({ svg, size: [width, height] }, index) => {
    const image = images[index] ?? holder.appendChild(make("img"));
    const size = { width: width * PIXELS_A_MM, height: height * PIXELS_A_MM };
    Object.assign(image, { alt: say("page", { n: index + 1 }), ...size });
    image.classList.toggle("wide", width > height);
    setPicture(image, svg);
  });
}

/**
 * Draws the `preview` macro. The style sheet dims or blanks pages that are not current.
 * @param {import("./screen.js").Reply<Preview>} reply
 */
export function drawPreview({ status, result, last }) {
  const shown = status === "waiting" ? last : result;
  showPages(status === "none" ? [] : (last?.pages ?? []));
  one("#covered").hidden = !shown?.covered;
  one("#more").hidden = !shown?.more;
  one("#warnings").replaceChildren(...(shown?.warnings ?? []).map((found) => faultItem(found)));
}

/** @template S, R */
export class Downloads {
  #screen;
  #offerOf;
  /** @type {HTMLButtonElement[]} */
  #buttons = all("#downloads [data-format]");
  /** @type {Set<HTMLButtonElement>} */
  #pressed = new Set();

  /**
   * @param {import("./screen.js").Screen<S, R>} screen
   * @param {(state: S, result: R) => Offer} offerOf
   */
  constructor(screen, offerOf) {
    this.#screen = screen;
    this.#offerOf = offerOf;
    for (const control of this.#buttons) {
      control.addEventListener("click", async () => {
        if (this.#pressed.has(control)) return;
        this.#pressed.add(control);
        control.setAttribute("aria-busy", "true");
        await busy(this.#deliver(control));
        control.removeAttribute("aria-busy");
        this.#pressed.delete(control);
      });
    }
    one("#downloads .unfold")?.addEventListener("click", ({ currentTarget }) => {
      const isOpen = one("#downloads").classList.toggle("unfolded");
      /** @type {Element} */ (currentTarget).setAttribute("aria-expanded", String(isOpen));
    });
  }

  /** While a result is being replaced, a press is taken, and carried out for the new one. */
  draw() {
    const { state, reply } = this.#screen;
    const formats = reply.result ? this.#offerOf(state, reply.result).formats : null;
    for (const control of this.#buttons) {
      if (formats) control.hidden = !formats.includes(control.dataset.format ?? "");
      control.disabled = !formats && !(reply.status === "waiting" && reply.last);
      control.setAttribute("aria-disabled", String(!formats));
    }
    one("#downloads").hidden = this.#buttons.every((control) => control.hidden);
  }

  /** @param {HTMLButtonElement} control */
  async #deliver(control) {
    const { format = "", print } = control.dataset;
    // A browser lets a page open a tab only during the press itself.
    const tab = print === undefined || navigator.pdfViewerEnabled === false ? null : open();
    tab?.document.body?.append(say("working"));
    const file = await this.#fileOf(format);
    if (!file) return tab?.close();
    if (tab) return tab.location.replace(URL.createObjectURL(file));
    saveFile(file, file.name);
    if (print !== undefined) notify(say("printSaved", { name: file.name }));
  }

  /** @param {string} format */
  async #fileOf(format) {
    const { result } = await this.#screen.settled();
    const offer = result && this.#offerOf(this.#screen.state, result);
    if (!offer?.formats.includes(format)) return null;
    if (offer.own?.[format]) return offer.own[format];
    const isMany = offer.several && format !== "pdf" && PICTURES.includes(format);
    const path = `${offer.path}.${format}${isMany || offer.zipped?.includes(format) ? ".zip" : ""}`;
    const stop = new AbortController();
    const timer = setTimeout(
      () => showProgress({ done: 0, steps: 0 }, () => stop.abort()),
      PATIENCE,
    );
    const question = { path, values: offer.values ?? {}, files: offer.files };
    const { file, fault } = await askFile(question, stop.signal);
    clearTimeout(timer);
    showProgress(null);
    showTrouble(stop.signal.aborted ? null : fault);
    return file;
  }
}
