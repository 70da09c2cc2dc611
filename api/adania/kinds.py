from ..registry import Kind

KINDS = (
    Kind(
        "adania-set",
        "A fan-made set of 12 cards.",
        codec="schemas.adania.card_codecs:SET",
        pieces="api.adania.sets:illustrated_set",
        complete="api.adania.sets:check_art",
    ),
    Kind(
        "adania-deck",
        "A deck of 12 cards from at most two sets.",
        codec="schemas.adania.card_codecs:DECK",
        pieces="templates.adania.deck_list:deck_pieces",
        complete="api.adania.decks:complete_deck",
    ),
    Kind(
        "adania-setup",
        "The coin flips that start a game, and any drafted decks.",
        codec="schemas.adania.setup_codecs:SETUP",
        pieces="templates.adania.setup_sheet:setup_pieces",
    ),
    Kind(
        "adania-mat",
        "The battlefield: 5 rows of 3 lanes.",
        codec="schemas.adania.setup_codecs:MAT",
        pieces="templates.adania.mat:mat_pieces",
    ),
)
