// The crew's names, Fame and Coins. Its rows last, so that an answer never spoils what is typed.

import { all, make, say } from "../core/dom.js";
import { stepButton } from "./cards.js";

/** @typedef {{name: string, fame: number, coins: number}} Character */

/** @param {HTMLElement} holder @param {Character[]} crew @param {(step: string) => void} take */
export function drawCrew(holder, crew, take) {
  while (holder.children.length > crew.length) holder.lastElementChild?.remove();
  while (holder.children.length < crew.length) holder.append(row(holder.children.length, take));
  crew.forEach((character, seat) => {
    const line = holder.children[seat];
    for (const input of /** @type {HTMLInputElement[]} */ (all("input", line))) {
      const key = /** @type {keyof Character} */ (input.dataset.key);
      if (!input.dataset.typed) input.value = String(character[key]);
    }
    all("button", line)[0].dataset.step = crew.length > 1 ? `leave ${seat}` : "";
  });
}

/** @param {number} seat @param {(step: string) => void} take */
function row(seat, take) {
  const n = seat + 1;
  /** @param {keyof Character} key @param {Partial<HTMLInputElement>} properties */
  const field = (key, properties) => {
    const input = make("input", { autocomplete: "off", ...properties });
    input.dataset.key = key;
    input.addEventListener("input", () => {
      input.dataset.typed = "1";
      if (key !== "name") input.value = input.value.replace(/\D/g, "");
      take(`${key} ${seat} ${key === "name" ? input.value : Number(input.value)}`);
    });
    input.addEventListener("blur", () => delete input.dataset.typed);
    return input;
  };
  const name = say("character", { n });
  const figure = { inputMode: "numeric", maxLength: 5 };
  return make(
    "div",
    { className: "crew" },
    field("name", { ariaLabel: name, placeholder: name, maxLength: 40 }),
    field("fame", { ariaLabel: say("fameOf", { n }), ...figure }),
    field("coins", { ariaLabel: say("coinsOf", { n }), ...figure }),
    stepButton({ label: "×", step: "" }, { className: "cross", ariaLabel: say("leave", { n }) }),
  );
}
