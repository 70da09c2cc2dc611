"""A script fills in every blank of a sentence, or else a player reads "undefined"."""

import re

from layout import ROOT

WORD = re.compile(r'"(\w+)": _\("((?:[^"\\]|\\.)*)"\)')
SAID = re.compile(r'\bsay\("(\w+)"(?:\)|, \{((?:[^{}]|\{[^{}]*\})*)\})')
INNER = re.compile(r"\([^()]*\)|\{[^{}]*\}")


def texts(folder, pattern):
    return {path: path.read_text("utf-8") for path in (ROOT / "web" / folder).rglob(pattern)}


def keys_of(literal):
    while INNER.search(literal):
        literal = INNER.sub("", literal)
    return set(re.findall(r"(?:^|,)\s*(\w+)", literal))


def test_every_blank_of_a_sentence_is_filled():
    blanks = {}
    for name, sentence in WORD.findall("".join(texts("pages", "*.html").values())):
        blanks.setdefault(name, []).append(set(re.findall(r"\{(\w+)\}", sentence)))
    calls = [
        (path.name, name, keys_of(given))
        for path, script in texts("static", "*.js").items()
        for name, given in SAID.findall(script)
    ]
    assert len(calls) > 100
    # Pages may give one name to different sentences.
    unfilled = [
        (file, name)
        for file, name, keys in calls
        if not any(wanted <= keys for wanted in blanks.get(name, ()))
    ]
    assert unfilled == []
