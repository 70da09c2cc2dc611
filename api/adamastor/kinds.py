from ..registry import Kind

KINDS = (
    Kind(
        "adamastor-setup",
        "One game: a voyage of map cards, and the deal.",
        codec="schemas.adamastor.setup_codec:CODEC",
        pieces="api.adamastor.decks:printed_setup",
        complete="api.adamastor.decks:check_proof",
    ),
    Kind(
        "adamastor-maps",
        "A pack of map cards.",
        codec="schemas.adamastor.maps_codec:CODEC",
        pieces="templates.adamastor.pieces:pack_pieces",
    ),
    Kind(
        "adamastor-deck",
        "The 40 player cards and the weather table.",
        codec="schemas.adamastor.deck_codec:CODEC",
        pieces="templates.adamastor.pieces:deck_pieces",
    ),
)
