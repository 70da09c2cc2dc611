"""The names on our historical and generated cards, in the page's language. A fan's stay."""

from ....rules.adamastor.maps import MapCard
from ....rules.adamastor.sea_names import as_a_phrase
from ...language import msg
from ...style import Style

OUR_PLACES = {
    msg("The Atlantic"): (msg("Lisbon"), msg("Canaries"), msg("Santiago"), msg("Guinea")),
    msg("The Cape of Storms"): (msg("Africa"), msg("St Helena"), msg("The Cape")),
    msg("The Indian Ocean"): (msg("Malindi"), msg("Calicut"), msg("India")),
}
"""Each card's name, and its labels."""


def with_translated_places(
    cards: tuple[MapCard, ...], style: Style, are_generated: bool = False
) -> tuple[MapCard, ...]:
    def translated(card: MapCard) -> MapCard:
        if are_generated:
            return card._replace(name=style.retold(as_a_phrase(card.name)))
        if OUR_PLACES.get(card.name) != tuple(label.text for label in card.labels):
            return card
        labels = tuple(label._replace(text=style.tr(label.text)) for label in card.labels)
        return card._replace(name=style.tr(card.name), labels=labels)

    return tuple(map(translated, cards))
