from ..registry import Kind

KINDS = (
    Kind(
        "cartographers-map",
        "A map sheet: mountains, ruins and wasteland.",
        codec="schemas.cartographers.map_codec:CODEC",
        pieces="api.cartographers.labels:labelled_sheet",
    ),
    Kind(
        "cartographers-ambush",
        "Fan-made ambush cards.",
        codec="schemas.cartographers.ambush_codec:CODEC",
        pieces="templates.cartographers.ambush_cards:ambush_pieces",
    ),
)
