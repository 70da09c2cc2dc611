// A result's pages, and the links that print and download it.

import { faultItem } from "./faults.js";
import { all, make, one, root, saveFile, say, setPicture } from "./page.js";
import { faultIn, showTrouble } from "./server.js";

/** The images are kept from one result to the next, so that nothing flickers. */
export function showPages(pages) {
  const holder = one("#pages");
  for (const spare of [...holder.children].slice(pages.length)) {
    URL.revokeObjectURL(spare.src);
    spare.remove();
  }
  pages.forEach(({ svg, size: [width, height] }, index) => {
    const image = holder.children[index] ?? holder.appendChild(make("img"));
    Object.assign(image, {
      alt: say("page", { n: index + 1 }),
      width: width * 4,
      height: height * 4,
    });
    image.classList.toggle("wide", width > height);
    setPicture(image, svg);
  });
}

export class Preview {
  /** What the person has asked to see besides the first pages. */
  extent = {};

  constructor(refresh) {
    for (const [id, name] of [
      ["#covered", "_reveal"],
      ["#more", "_all"],
    ]) {
      one(`${id} button`).addEventListener("click", () => {
        this.extent[name] = "1";
        refresh();
      });
    }
  }

  show(result) {
    showPages(result.pages);
    one("#covered").hidden = !result.covered;
    one("#more").hidden = !result.more || result.covered;
    one("#more button").hidden = "_all" in this.extent;
    one("#warnings").replaceChildren(...(result.warnings ?? []).map((found) => faultItem(found)));
  }
}

export class Downloads {
  #links = all("#downloads a");

  /** `local` has a function for each format whose file the page can promise by itself. */
  constructor(path, body, local = {}) {
    Object.assign(this, { path, body, local });
    for (const link of this.#links)
      link.addEventListener("click", (event) => this.#fetch(event, link));
  }

  /** With a `query`, the links are true addresses that can be copied. */
  offer({ several = false, pages = [], printable = pages.length }, documents = null, query = null) {
    this.isAddressed = Boolean(query);
    for (const link of this.#links) {
      const { format } = link.dataset;
      const isPicture = ["pdf", "png", "svg"].includes(format);
      link.hidden = isPicture ? !printable : !(documents?.includes(format) ?? true);
      const isMany =
        (several && isPicture && format !== "pdf") ||
        (query?.has("count") && /csv|xlsx/.test(format));
      link.dataset.address = `${root}${this.path}.${format}${isMany ? ".zip" : ""}`;
      link.href = query ? `${link.dataset.address}?${query}` : "#";
    }
    one("#downloads").hidden = this.#links.every((link) => link.hidden);
  }

  async #fetch(event, link) {
    const prints = "print" in link.dataset;
    if (prints && this.isAddressed) return;
    event.preventDefault();
    if (prints) return openInTab(link.dataset.address, this.body());
    const own = await this.local[link.dataset.format]?.();
    if (own) return saveFile(own, own.name);
    link.ariaBusy = "true";
    const response = await fetch(link.dataset.address, { method: "POST", body: this.body() }).catch(
      () => null,
    );
    link.ariaBusy = null;
    if (!response?.ok)
      return showTrouble(response ? await faultIn(response) : { error: say("unreachable") });
    saveFile(await response.blob(), nameIn(response.headers.get("Content-Disposition")));
  }
}

/** By a real form, because the page's security policy would bind a PDF that it had fetched itself. */
function openInTab(action, body) {
  const inputs = [...body].map(([name, value]) => {
    if (typeof value === "string") return make("input", { type: "hidden", name, value });
    const carrier = new DataTransfer();
    carrier.items.add(value);
    return make("input", { type: "file", name, files: carrier.files });
  });
  const form = make(
    "form",
    { action, method: "post", enctype: "multipart/form-data", target: "_blank", hidden: true },
    ...inputs,
  );
  document.body.append(form);
  form.submit();
  form.remove();
}

function nameIn(disposition) {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition);
  return encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(disposition)[1];
}
