// A designer's pictures: a small copy for previews, and dragging one to its focus.

import { make, say, setVariables } from "../core/dom.js";
import { cropOf, focusOf } from "./focus.js";

/** @typedef {import("./work.js").Art} Art */

const SHORT_SIDE = 480;
const WORTH_SHRINKING = 60_000;
const MOST_BYTES = 50_000_000;
/** A browser opens more formats than we print, and a preview must not hide that. */
const OURS = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const NUDGE = 12;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("../core/files.js").Item} item @param {boolean} isOpaque @returns {Promise<Art>} */
export async function artOf({ path, content }, isOpaque) {
  const art = { path, content };
  if (typeof content === "string" || content.length < WORTH_SHRINKING) return art;
  if (content.length > MOST_BYTES || !OURS.test(String.fromCharCode(...content.slice(0, 12))))
    return art;
  try {
    const picture = await createImageBitmap(new Blob([content]));
    const scale = Math.min(1, SHORT_SIDE / Math.min(picture.width, picture.height));
    const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
    const canvas = make("canvas", { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: isOpaque ? "#fff" : "#0000", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(picture, 0, 0, width, height);
    const blob = await new Promise((ok) =>
      canvas.toBlob(ok, isOpaque ? "image/jpeg" : "image/png"),
    );
    return { ...art, small: new Uint8Array(await blob.arrayBuffer()) };
  } catch {
    return art; // The check says what is wrong with it.
  }
}

/** Lies over a card's picture. While it is dragged it shows the picture itself. */
export class Focuser {
  #picture = make("img", { alt: "", draggable: false });
  element = make("button", { type: "button", className: "window", hidden: true }, this.#picture);
  /** @type {Art | undefined} */
  #art;
  #focus = "";

  /** @param {(focus: string) => void} onFocus */
  constructor(onFocus) {
    const { element } = this;
    element.setAttribute("aria-label", say("movePicture"));
    element.title = say("movePicture");
    /** @type {PointerEvent | null} */
    let start = null;
    /** @param {PointerEvent} to @param {PointerEvent} from */
    const dragged = (to, from) => this.#moved(to.clientX - from.clientX, to.clientY - from.clientY);
    // A finger scrolls, until a tap has taken hold of the picture.
    element.onclick = () => this.#hold(!this.#isHeld);
    element.onpointerdown = (event) => {
      if (event.pointerType === "touch" && !this.#isHeld) return;
      start = event;
      element.setPointerCapture(event.pointerId);
    };
    element.onpointermove = (event) => {
      if (!start) return;
      setVariables(element, { position: dragged(event, start).position });
      element.classList.add("dragged");
    };
    element.onpointerup = (event) => {
      if (start && element.matches(".dragged")) onFocus(dragged(event, start).focus);
    };
    element.onlostpointercapture = () => {
      start = null;
      element.classList.remove("dragged");
    };
    element.onkeydown = (event) => {
      const [across, down] = ARROWS[event.key] ?? [];
      if (across === undefined) return;
      event.preventDefault();
      onFocus(this.#moved(across * NUDGE, down * NUDGE).focus);
    };
    this.#hold(false);
  }

  /** @param {import("./faces.js").Face | undefined} face @param {Art | undefined} art @param {unknown} focus */
  draw(face, art, focus) {
    this.#focus = String(focus ?? "");
    this.element.hidden = !(art && face?.window);
    if (!art || !face?.window) return;
    const [x, y, width, height] = face.window.map((mm, n) => `${(100 * mm) / face.size[n % 2]}%`);
    setVariables(this.element, { x, y, width, height });
    if (art === this.#art) return;
    this.#art = art;
    this.#hold(false);
    URL.revokeObjectURL(this.#picture.src);
    this.#picture.src = URL.createObjectURL(new Blob([art.small ?? art.content]));
  }

  get #isHeld() {
    return this.element.getAttribute("aria-pressed") === "true";
  }

  /** @param {boolean} isHeld */
  #hold(isHeld) {
    this.element.setAttribute("aria-pressed", String(isHeld));
  }

  /** @param {number} across @param {number} down In pixels. */
  #moved(across, down) {
    const { naturalWidth, naturalHeight } = this.#picture;
    const window = [this.element.clientWidth, this.element.clientHeight];
    return cropOf([naturalWidth || 1, naturalHeight || 1], window, focusOf(this.#focus), [
      across,
      down,
    ]);
  }
}
