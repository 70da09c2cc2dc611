// A page on which a seed's cards are turned one at a time. The address says how far the game is.

import { addressKeeper, Form } from "./form.js";
import { one, root } from "./page.js";
import { Follower } from "./server.js";

/** `first` is the number of cards that are face up at the start. */
export function turning(first, show) {
  const keepAddress = addressKeeper();
  const game = { turned: first, at: "", result: null, move };
  const form = new Form((cause) => move({ turned: first, at: "" }, cause));
  const follower = new Follower(
    `${location.pathname.slice(root.length)}/view`,
    () => form.body({ turned: game.turned }),
    (result) => {
      form.refuse(null);
      Object.assign(game, { result, turned: result.turned });
      show(game);
    },
    (fault) => form.refuse(fault),
  );

  function move(changes, cause = null) {
    Object.assign(game, changes);
    const query = form.query();
    if (game.turned !== first) query.set("turned", game.turned);
    if (game.at) query.set("at", game.at);
    keepAddress(query, cause);
    if ("turned" in changes) follower.refresh();
    else show(game);
  }

  function followAddress() {
    const query = new URLSearchParams(location.search);
    move({ turned: parseInt(query.get("turned")) || first, at: query.get("at") ?? "" });
  }

  // A second tap before the card shows must not turn another.
  for (const [button, step] of [
    [one("#turn"), 1],
    [one("#back"), -1],
  ]) {
    button.addEventListener("click", () => {
      if (game.result && button.ariaDisabled !== "true")
        move({ turned: game.result.turned + step }, button);
    });
  }
  addEventListener("popstate", () => {
    form.load(new URLSearchParams(location.search));
    followAddress();
  });
  followAddress();
}
