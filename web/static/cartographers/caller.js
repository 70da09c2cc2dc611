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
  one("#clock").replaceChildren(
    ...Array.from({ length: limit }, (_, n) =>
      make("li", { className: n < time ? "spent" : "" }, n + 1),
    ),
  );
  one("#called").replaceChildren(
    ...(cards.length
      ? face(cards.at(-1), result.solo)
      : [one("#face-down").content.cloneNode(true)]),
  );
  if (seasonOver) one("#called").append(make("p", { className: "ending" }, say("seasonOver")));
  one("#called").classList.toggle("ambush", Boolean(cards.at(-1)?.ambush));
  one("#scoring").textContent = say("scoring", { first, second });
  one("#so-far").replaceChildren(
    ...cards.map((card) =>
      make("li", {}, card.name, make("span", { className: "quiet" }, worth(card))),
    ),
  );
  one("#turn").textContent = say(gameOver ? "gameOver" : seasonOver ? "nextSeason" : "turnCard");
  one("#turn").ariaDisabled = String(gameOver);
  one("#back").ariaDisabled = String(!result.turned);
}

function worth(card) {
  return card.ambush
    ? say("ambush")
    : card.ruins
      ? say("ruins")
      : say("cardTime", { n: card.time });
}

function adviceOn(card, isSolo) {
  if (card.onRuins || card.ruins) return say(card.ruins ? "ruinsNext" : "ontoRuins");
  if (!card.corner) return "";
  if (!isSolo) return say(card.clockwise ? "clockwise" : "counterclockwise");
  return say(card.clockwise ? "soloClockwise" : "soloCounterclockwise", {
    corner: words.corners[card.corner],
  });
}

function face(card, isSolo) {
  const advice = adviceOn(card, isSolo);
  return [
    make(
      "p",
      { className: "eyebrow" },
      [card.number && say("cardNumber", { n: card.number }), worth(card)]
        .filter(Boolean)
        .join(" · "),
    ),
    make("h3", {}, card.name),
    advice && make("p", {}, advice),
  ];
}

turning(0, show);
