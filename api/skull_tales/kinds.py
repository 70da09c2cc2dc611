from ..registry import Kind

KINDS = (
    Kind(
        "skull-tales-adventure",
        "An adventure: its tiles, pile, charts, goals and moments.",
        codec="schemas.skull_tales.adventure_codec:CODEC",
        pieces="templates.skull_tales.booklet:booklet_pieces",
    ),
    Kind(
        "skull-tales-setup",
        "An adventure with its Tile Tokens dealt, printed as a table aid.",
        codec="schemas.skull_tales.setup_codec:CODEC",
        pieces="templates.skull_tales.table_aid:aid_pieces",
        subject="schemas.skull_tales.setup_codec:subject",
    ),
    Kind(
        "skull-tales-pvp",
        "A Pillage and Plunder game: scenario, parties and draft.",
        codec="schemas.skull_tales.duel_codec:DUEL_CODEC",
        pieces="templates.skull_tales.duel_sheet:duel_pieces",
    ),
    Kind(
        "skull-tales-pirates",
        "The pirate cards that you own, for a draft.",
        codec="schemas.skull_tales.duel_codec:PIRATES_CODEC",
        pieces="templates.skull_tales.rosters:pirate_pieces",
    ),
    Kind(
        "skull-tales-enemies",
        "Rows for the Enemy Exchange Chart.",
        codec="schemas.skull_tales.enemies_codec:CODEC",
        pieces="templates.skull_tales.rosters:enemy_pieces",
    ),
)
