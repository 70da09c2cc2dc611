// The caller's page. The server sends only the cards that have been turned.

import { make, one, say, words } from "../page.js";
import { turning } from "../turning.js";

function show({ result }) {
  const { season, limit, cards, letters, edicts, seasonOver, gameOver } = result;
  const time = cards.at(-1)?.clock ?? 0;
  const [first, second] = [...letters].map((letter) => {
    const name = edicts["ABCD".indexOf(letter)];
    return name ? `${letter} (${name})` : letter;
  });
  one("#season").textContent = words.seasons[season];
  one("#time").textContent = say("clock", { time, limit });
  one("#clock").replaceChildren(...Array.from({ length: limit }, (_, n) => make("li", { className: n < time ? "spent" : "" }, n + 1)));
  one("#called").replaceChildren(...(cards.length ? face(cards.at(-1)) : [one("#face-down").content.cloneNode(true)]));
  if (seasonOver) one("#called").append(make("p", { className: "ending" }, say("seasonOver")));
  one("#called").classList.toggle("ambush", Boolean(cards.at(-1)?.ambush));
  one("#scoring").textContent = say("scoring", { first, second });
  one("#so-far").replaceChildren(...cards.map((card) => make("li", {}, card.name, make("span", { className: "quiet" }, worth(card)))));
  one("#turn").textContent = say(gameOver ? "gameOver" : seasonOver ? "nextSeason" : "turnCard");
  one("#turn").ariaDisabled = String(gameOver);
  one("#back").ariaDisabled = String(!result.turned);
}

function worth(card) {
  return card.ambush ? say("ambush") : card.ruins ? say("ruins") : say("cardTime", { n: card.time });
}

function face(card) {
  const passing = card.clockwise ? "clockwise" : "counterclockwise";
  const advice = card.onRuins ? "ontoRuins" : card.ruins ? "ruinsNext" : "clockwise" in card ? passing : null;
  return [
    make("p", { className: "eyebrow" }, [card.number && say("cardNumber", { n: card.number }), worth(card)].filter(Boolean).join(" · ")),
    make("h3", {}, card.name),
    advice ? make("p", {}, say(advice)) : "",
  ];
}

turning(0, show);
