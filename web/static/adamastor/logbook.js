// The whole logbook, which also takes voyages that were played on paper.

import { one } from "../core/dom.js";
import { Logbook } from "./log_view.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount({ signal }) {
  const logbook = new Logbook(signal);
  one("#add").addEventListener("click", async () => {
    const entry = await logbook.ask({});
    if (entry) logbook.write(entry);
  });
  await logbook.read();
}
