// The page that leads to each kind's editor.

import { listenForFiles } from "./opening.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  listenForFiles(visit);
}
