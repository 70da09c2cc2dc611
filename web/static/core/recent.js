// Links to saved work.

import { make, one } from "./dom.js";
import { addressOf, language } from "./door.js";
import { allWritten } from "./keeper.js";
import { listWork } from "./store.js";

const MOST_RECENT = 4;

/** @param {import("./store.js").Work} work */
export function linkTo({ id, path, query, name, title, changed }) {
  const locale = navigator.language.startsWith(language()) ? navigator.language : language();
  const when = new Date(changed ?? 0).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const href = addressOf(path, { ...query, work: id });
  const about = make("small", {}, `${title} · ${when}`);
  return make("a", { href, className: "kept" }, make("b", {}, name), about);
}

/** Fills the `recent` macro. @param {string} [path] Only that page's work. */
export async function drawRecent(path) {
  const holder = one("#recent");
  await allWritten();
  const kept = await listWork().catch(() => []);
  const shown = kept.filter((work) => !work.deleted && (!path || work.path === path));
  const items = shown.slice(0, MOST_RECENT).map((work) => make("li", {}, linkTo(work)));
  one("ul", holder).replaceChildren(...items);
  holder.hidden = !items.length;
}
