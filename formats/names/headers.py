"""The headers over people's names, in English, German, French, Spanish and Portuguese."""

import re
import unicodedata
from collections.abc import Sequence


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NAME = _words("name names namen nom noms nombre nombres nome nomes fullname heisst llamas")
_FIRST = _words(
    "first firstname given forename vorname vornamen rufname prenom prenoms primeiro proprio pila"
)
_LAST = _words(
    "last lastname family surname nachname nachnamen familienname famille apellido apellidos "
    "sobrenome apelido apelidos ultimo"
)
_PERSON = _words(
    "player players playername participant participants attendee attendees cartographer "
    "nickname spieler spielerin spielerinnen spielername teilnehmer teilnehmerin "
    "teilnehmerinnen teilnehmende joueur joueurs joueuse joueuses pseudo jugador jugadora "
    "jugadores jogador jogadora jogadores participante participantes"
)
_FILLERS = _words(
    "what whats is s your the of and full please enter wie ist lautet dein ihr du der des und vor "
    "voller vollstandiger in innen quel est votre ton le de et complet cual es tu su el del y "
    "como te completo primer segundo qual e o a seu teu do"
)


def _meaning(cell: str) -> str | None:
    """A form asks "What is your name?", but "Deck name" is something else."""
    plain = unicodedata.normalize("NFKD", re.sub(r"\([^()]*\)", " ", cell[:100]).casefold())
    words = set(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain)))
    if words - _NAME - _FIRST - _LAST - _PERSON - _FILLERS or words <= _FILLERS:
        return None
    is_pair = words & {"and", "und", "et", "y", "e"} and len(words - _FILLERS) > 1
    if is_pair or "vor" in words:
        return "name"
    if bool(words & _FIRST) != bool(words & _LAST):
        return "first" if words & _FIRST else "last"
    return "person" if words <= _PERSON | _FILLERS else "name"


def heads_names(cell: str) -> bool:
    return _meaning(cell) is not None


def name_columns(header: Sequence[str]) -> list[int]:
    """The column of the whole name, or those of its parts in the order that they are spoken."""
    meanings = [_meaning(cell) for cell in header[:200]]
    name, first, last, person = (
        [column for column, meaning in enumerate(meanings) if meaning == wanted]
        for wanted in ("name", "first", "last", "person")
    )
    # "Name" is the first name beside a surname, and the surname beside a first name.
    if first and (last or name):
        return first[:1] + (last[:2] or name[:1])
    if last and (name or person):
        return (name or person)[:1] + last[:2]
    return (name or person or first or last)[:1]


def joined_name(row: Sequence[str], columns: Sequence[int]) -> str:
    parts = [row[column] for column in columns if column < len(row) and row[column]]
    is_whole_already = len(parts) == 2 and parts[1].startswith(f"{parts[0]} ")
    return parts[1] if is_whole_already else " ".join(parts)
