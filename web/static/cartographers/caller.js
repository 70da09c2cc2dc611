// The caller's page. Its progress is the number of cards and seasons that have been turned.

import { advance, turningScreen } from "../boards/turning.js";
import { say } from "../core/dom.js";
import { CallPanel } from "./call_panel.js";
import { KIND } from "./maps.js";

/** @param {import("../core/router.js").Visit} visit */
export async function mount(visit) {
  const panel = new CallPanel((turned) => screen && advance(screen, turned));
  /** @type {import("../boards/turning.js").Game<number, import("./call_panel.js").Calling>} */
  const game = {
    kind: KIND,
    progressOf: ({ turned }) => Math.max(0, Number.parseInt(turned, 10) || 0),
    queryOf: (turned) => ({ ...(turned > 0 && { turned: String(turned) }) }),
    turned: (turned) => turned,
    earlierKept: say("earlierKept"),
    draw: (_, { result }) => panel.draw(result),
  };
  const screen = await turningScreen(visit, game);
  screen?.start();
}
