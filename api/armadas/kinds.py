from ..registry import Kind

KINDS = (
    Kind(
        "armadas-grid",
        "The 4 × 4 sea: seats, the first player and any reefs.",
        codec="schemas.armadas.grid_codec:CODEC",
        pieces="templates.armadas.grid_pages:grid_pieces",
    ),
    Kind(
        "armadas-deck",
        "A deck of 2 captains, 1 warship and 60 cards.",
        codec="schemas.armadas.deck_codec:DECK",
        pieces="templates.armadas.deck_sheet:deck_pieces",
        complete="api.armadas.card_lists:complete_deck",
    ),
    Kind(
        "armadas-card-list",
        "Cards with their traits, for --card-list.",
        codec="schemas.armadas.deck_codec:CARD_LIST",
        pieces="templates.armadas.card_list:card_list_pieces",
    ),
)
