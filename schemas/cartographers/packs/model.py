"""A pack: document to model, and back."""

from ....formats.readings import Document
from ....rules.cartographers.ambush import Ambush
from ....rules.cartographers.packs.pack import Pack, PackMap, RuleCard
from ....rules.cartographers.packs.rule import NONE, Amount, Counts, Rule
from ....rules.cartographers.solo_cards import ExploreCard, Shape
from ....rules.cartographers.spaces import shape_rows
from ..ambush_codec import ambush_of, shape_of

_SHAPE_KEYS = {True: "coin_shape", False: "shape"}
_WORDS = ("linked_to", "via", "only", "per", "per_touching")


def pack_model(document: Document) -> Pack:
    return Pack(
        scoring_cards=tuple(map(_scoring_card, document.get("scoring_cards", ()))),
        explore_cards=tuple(map(_explore_card, document.get("explore_cards", ()))),
        ambushes=tuple(map(ambush_of, document.get("ambushes", ()))),
        maps=tuple(
            PackMap(one["name"], tuple(one["grid"]), one.get("special_rule", ""))
            for one in document.get("maps", ())
        ),
        season_times=tuple(document.get("season_times", ())),
        alone=document.get("alone", False),
    )


def _scoring_card(card: Document) -> RuleCard:
    rules = tuple(map(_rule, [card, *card.get("plus", ())]))
    stack = card["stack"].replace("-", " ")
    return RuleCard(card["name"], stack, rules, card.get("stars"), card.get("text", ""))


def _rule(rule: Document) -> Rule:
    forbidden = tuple((name, NONE) for name in dict.fromkeys(rule.get("not_touching", ())))
    return Rule(
        points=rule["points"],
        each=rule["each"],
        of=tuple(dict.fromkeys(rule.get("of", ()))),
        size=_amount(rule["size"]) if "size" in rule else None,
        having=_counts(rule.get("with", {})),
        touching=_counts(rule.get("touching", {})) + forbidden,
        surrounded_by=tuple(dict.fromkeys(rule.get("surrounded_by", ()))),
        shape=shape_of(rule.get("shape", ())),
        among=tuple(sorted(set(rule.get("among", ())))),
        **{key: rule.get(key, "") for key in _WORDS},
    )


def _counts(counts: Document) -> Counts:
    return tuple((name, _amount(amount)) for name, amount in counts.items())


def _amount(written: str | int) -> Amount:
    text = str(written)
    if text.isalpha():
        return Amount(same_as=text)
    if text.endswith("+"):
        return Amount(int(text[:-1]))
    least, _, most = text.partition("-")
    return Amount(int(least), int(most or least))


def _explore_card(card: Document) -> ExploreCard:
    shapes = (Shape(shape_of(card[key]), coin) for coin, key in _SHAPE_KEYS.items() if key in card)
    return ExploreCard(
        number=None,
        name=card["name"],
        time=card.get("time", 0),
        terrains=tuple(dict.fromkeys(card.get("terrains", ()))),
        shapes=tuple(shapes),
        text=card.get("text", ""),
    )


def pack_content(pack: Pack) -> Document:
    """Without its maps, since a document that carries a pack has its own."""
    return _filled(
        scoring_cards=list(map(_scoring_content, pack.scoring_cards)),
        explore_cards=list(map(_explore_content, pack.explore_cards)),
        ambushes=list(map(_ambush_content, pack.ambushes)),
        season_times=list(pack.season_times),
        alone=pack.alone or None,
    )


def _filled(**values: object) -> Document:
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}


def _scoring_content(card: RuleCard) -> Document:
    first, *others = map(_rule_content, card.rules)
    stack = card.stack.replace(" ", "-")
    return _filled(
        name=card.name, stack=stack, **first, plus=others, stars=card.stars, text=card.text
    )


def _rule_content(rule: Rule) -> Document:
    asked = {name: amount for name, amount in rule.touching if amount != NONE}
    # A terrain that is both asked for and forbidden needs both keys.
    forbidden = [name for name, amount in rule.touching if amount == NONE and name != "terrains"]
    touching = {name: amount for name, amount in rule.touching if name not in forbidden} | asked
    return _filled(
        points=rule.points,
        each=rule.each,
        of=list(rule.of),
        size=rule.size and _amount_content(rule.size),
        **{"with": {name: _amount_content(amount) for name, amount in rule.having}},
        touching={name: _amount_content(amount) for name, amount in touching.items()},
        not_touching=forbidden,
        surrounded_by=list(rule.surrounded_by),
        shape=shape_rows(rule.shape),
        among=list(rule.among),
        **{key: getattr(rule, key) for key in _WORDS},
    )


def _amount_content(amount: Amount) -> str | int:
    least, most, same_as = amount
    if same_as or most is None:
        return same_as or f"{least}+"
    return least if least == most else f"{least}-{most}"


def _explore_content(card: ExploreCard) -> Document:
    return _filled(
        name=card.name,
        time=card.time,
        terrains=list(card.terrains),
        **{_SHAPE_KEYS[shape.coin]: shape_rows(shape.spaces) for shape in card.shapes},
        ruins=card.is_ruins or None,
        text=card.text,
    )


def _ambush_content(card: Ambush) -> Document:
    direction = "clockwise" if card.clockwise else "counterclockwise"
    shape = shape_rows(card.monsters)
    return _filled(
        name=card.name, shape=shape, direction=direction, corner=card.corner, text=card.text
    )
