from ..registry import Kind

KINDS = (
    Kind(
        "adamastor-setup",
        "One game: a voyage of map cards, and the deal.",
        codec="schemas.adamastor.setup_codec:CODEC",
        pieces="api.adamastor.printing:printed_setup",
    ),
    Kind(
        "adamastor-maps",
        "A pack of map cards.",
        codec="schemas.adamastor.maps_codec:CODEC",
        pieces="templates.adamastor.pieces:pack_pieces",
    ),
)
