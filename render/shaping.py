"""A line of text as glyphs: the face of each letter, the shape of each word, and their order."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from .fonts import Face, FaceName, Shaped
from .letters import RIGHT_TO_LEFT
from .shapes import Run

_STAND_IN = "?"
_SAME_SHAPE = {"\u2010": "-", "\u2011": "-", "\u2007": " ", "\u2009": " ", "\u202f": " "}
_LONGEST_REMEMBERED = 60
_WORD_OR_SPACE = re.compile("[^ ]+| ")


class _Piece(NamedTuple):
    """Letters of one word, one face and one direction."""

    face: Face
    letters: str
    shaped: Shaped
    missing: str


@cache
def _symbols() -> Face:
    from .symbols import SymbolFace

    return SymbolFace()


class Shaper:
    """Each word is shaped by itself, so a line is exactly as wide as its words and its spaces.

    A letter that the named face lacks comes from the spare faces.
    """

    def __init__(self, faces: Mapping[FaceName, Face], spares: Sequence[Face]) -> None:
        self._faces = faces
        self._spares = (faces["sans"], *spares)
        self._known_word = lru_cache(maxsize=16384)(self._word)

    def advances(self, text: str, name: FaceName) -> list[float]:
        """Each letter's, in ems."""
        pieces = self._pieces(text, name)
        return [advance for piece in pieces for advance in piece.shaped.advances]

    def runs(self, text: str, name: FaceName, tracking: float) -> tuple[tuple[Run, ...], str]:
        """From left to right, and then the letters that no font has."""
        pieces = self._pieces(text, name)
        missing = "".join(piece.missing for piece in pieces)
        if RIGHT_TO_LEFT.search(text):
            pieces = list(_as_seen(pieces))
        runs: list[Run] = []
        pen = 0.0
        for (face, is_spelt), alike in groupby(pieces, lambda one: (one.face, one.shaped.is_spelt)):
            letters, glyphs, starts, rises = (
                "",
                tuple[int, ...](),
                list[float](),
                tuple[float, ...](),
            )
            for _, own, shaped, _ in alike:
                first = shaped.clusters[0] if shaped.clusters else 0
                places = zip(shaped.starts, shaped.clusters, strict=True)
                starts += [pen + start + tracking * abs(at - first) for start, at in places]
                letters, glyphs, rises = letters + own, glyphs + shaped.glyphs, rises + shaped.rises
                pen += sum(shaped.advances) + tracking * len(own)
            runs.append(Run(face, letters, glyphs, tuple(starts), rises, is_spelt))
        return tuple(runs), missing

    def _pieces(self, text: str, name: FaceName) -> list[_Piece]:
        return [
            piece
            for word in _WORD_OR_SPACE.findall(text)
            for piece in (self._word if word[_LONGEST_REMEMBERED:] else self._known_word)(
                word, name
            )
        ]

    def _word(self, word: str, name: FaceName) -> tuple[_Piece, ...]:
        own = self._faces[name]
        if own.letters.issuperset(word) and not RIGHT_TO_LEFT.search(word):
            return (_Piece(own, word, own.shape(word), ""),)
        pieces: list[_Piece] = []
        for (face, is_reversed), alike in groupby(self._chosen(word, name), lambda one: one[:2]):
            pairs = [(printed, written) for *_, printed, written in alike]
            letters = "".join(printed for printed, _ in pairs)
            missing = "".join(was for now, was in pairs if was != now == _STAND_IN)
            pieces.append(_Piece(face, letters, face.shape(letters, is_reversed), missing))
        return tuple(pieces)

    def _chosen(self, word: str, name: FaceName) -> Iterator[tuple[Face, bool, str, str]]:
        """For each letter: its face, whether it runs right to left, what is printed, and itself."""
        face, is_reversed = self._faces[name], False
        for letter in word:
            category, printed = unicodedata.category(letter), letter
            # A mark or a joiner is shaped with the letter before it.
            if not (category == "Cf" or (category[0] == "M" and letter in face.letters)):
                face, printed = self._face_for(letter, name)
                is_reversed = unicodedata.bidirectional(printed) in ("R", "AL")
            yield face, is_reversed, printed, letter

    def _face_for(self, letter: str, name: FaceName) -> tuple[Face, str]:
        for face in (self._faces[name], *self._spares):
            if letter in face.letters:
                return face, letter
        if letter in _symbols().letters:
            return _symbols(), letter
        return self._face_for(_SAME_SHAPE.get(letter, _STAND_IN), name)


def _direction(letters: str) -> bool | None:
    """Whether they run right to left. None for spaces and punctuation, which follow the others."""
    classes = {unicodedata.bidirectional(letter) for letter in letters}
    return True if classes & {"R", "AL"} else False if classes & {"L", "EN", "AN"} else None


def _as_seen(pieces: list[_Piece]) -> Iterator[_Piece]:
    """The line runs as its first letter does, and a phrase in the other direction is turned.

    That is the plain case of Unicode's rule, so the proofreader asks for a look at such lines.
    """
    own = [_direction(piece.letters) for piece in pieces]
    base = next((way for way in own if way is not None), False)

    def resolved(index: int) -> bool:
        before = next((way for way in own[index::-1] if way is not None), base)
        after = next((way for way in own[index:] if way is not None), base)
        return before if before == after else base

    phrases = [(way, [*alike]) for way, alike in groupby(range(len(pieces)), resolved)]
    for is_reversed, indexes in phrases[::-1] if base else phrases:
        for index in indexes[::-1] if is_reversed else indexes:
            piece = pieces[index]
            if is_reversed and own[index] is None:
                piece = piece._replace(shaped=piece.face.shape(piece.letters, True))
            yield piece
