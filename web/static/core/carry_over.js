// What release 0.2.0 kept in localStorage, as records of the store. The old keys are left alone.

import { CARRIED_BOARDS } from "../boards/carried.js";
import { say } from "./dom.js";
import { nameOf } from "./files.js";

/** @type {Record<string, (old: any) => import("./store.js").Draft | null>} */
export const CARRIED = {
  ...CARRIED_BOARDS,
  check({ shown, texts }) {
    /** @type {import("./files.js").Item[]} */
    const files = texts.map((/** @type {string[]} */ [path, content]) => ({ path, content }));
    if (!files.length) return null;
    const state = { files, shown, choices: { values: {}, files: {} } };
    const name = nameOf(files[0].path);
    return { path: "check", title: say("checkTitle"), name, kinds: [], files, state };
  },
};
