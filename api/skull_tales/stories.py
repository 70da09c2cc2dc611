"""The commands that write new adventures and campaigns."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal, get_args

from ...engine.declaring.commands import Made
from ...engine.declaring.options import FRESH, Option, Seed, Source, Values, Words
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, counted
from ...rules.option_checks import one_of, words_of
from ...rules.skull_tales.campaign import Campaign
from ...schemas import Document
from ...schemas.skull_tales.campaign_codec import chapter_content
from ..declaring import generates
from .kinds import ADVENTURE, CAMPAIGN

Plot = Literal["heist", "rescue", "hunt", "curse", "beacons", "thief", "bargain", "powder"]
_PLOTS: tuple[str, ...] = get_args(Plot)


@generates(
    ADVENTURE,
    examples=[
        "",
        "--seed low-tide --terrain swamp --threat 2 -f pdf,yaml",
        "--plot rescue --start cell",
        "--played heist,hunt",
    ],
)
def adventure(
    run: Run,
    seed: Seed = FRESH,
    *,
    terrain: Annotated[
        Literal["island", "cave", "temple", "village", "swamp"] | None,
        Option("Where it is set. Default: the seed decides."),
    ] = None,
    threat: Annotated[
        int | None, Option("How hard it is. Default: the seed decides.", between=(1, 3))
    ] = None,
    plot: Annotated[Plot | None, Option("What it is about. Default: the seed decides.")] = None,
    played: Annotated[
        Words, Option("The plots to avoid: heist,hunt.", "NAMES", suggestions=lambda: _PLOTS)
    ] = (),
    start: Annotated[
        Literal["beach", "jetty", "cell", "camp", "parted"] | None,
        Option("An opening scene. Default: none, and you start in the boat."),
    ] = None,
) -> Made:
    """Make a new, unofficial adventure and print it as a booklet."""
    from ...generators.skull_tales.adventures import new_adventure
    from ...schemas.skull_tales.lore import shipped_lore

    done = {one_of("played", word, _PLOTS) for word in words_of(played)}
    if plot in done:
        raise BadOption(f"--plot {plot} is among those of --played; leave one of them out", "plot")
    unplayed = [name for name in _PLOTS if name not in done]
    if not unplayed:
        run.listener.told("All the plots have been played, so this one is a repeat.")
    plots = [plot] if plot else unplayed
    content = new_adventure(shipped_lore(), seed, terrain, threat, plots, start)
    return Made(content, {"played": tuple(name for name in _PLOTS if name in done)})


@generates(CAMPAIGN, examples=["", "--seed low-tide --chapters 5 -f pdf,yaml"])
def campaign(
    run: Run,
    seed: Seed = FRESH,
    *,
    chapters: Annotated[int, Option("How many adventures it has.", between=(3, 5))] = 3,
) -> Document:
    """Make an unofficial campaign, with a villain who returns and choices that carry over.

    It prints as one book, with a log sheet and the villain's cards.
    """
    from ...generators.skull_tales.campaigns import new_campaign
    from ...schemas.skull_tales.lore import shipped_lore

    return new_campaign(shipped_lore(), seed, chapters)


def chapter_number(campaign: Campaign, wanted: int | None) -> int:
    length = len(campaign.chapters)
    if wanted is None and length > 1:
        raise BadOption(
            f"this is a campaign: say which part, with --chapter 1 to {length}", "chapter"
        )
    if wanted and wanted > length:
        has = counted(length, "chapter")
        raise BadOption(f"there is no chapter {wanted}: this campaign has {has}", "chapter")
    return wanted or 1


def _chapter_stem(options: Values) -> str:
    name = PureWindowsPath(file_name(options["campaign"]) or "").stem or "campaign"
    return f"{name}-chapter-{options['chapter'] or 1}"


@generates(
    ADVENTURE,
    examples=["examples/skull-tales/the-torn-map.yaml --chapter 2"],
    formats=("yaml",),
    stem=_chapter_stem,
)
def chapter(
    run: Run,
    campaign: Annotated[Source, Option("A campaign's file.", "FILE", argument=True)],
    *,
    chapter: Annotated[int | None, Option("Which one.", between=(1, 10))] = None,
) -> Document:
    """Write one chapter of a campaign as an adventure of its own.

    It is YAML unless -f says otherwise; pdf, svg or png give a booklet.
    """
    _, document, model, _ = run.open(campaign, CAMPAIGN)
    return chapter_content(document, chapter_number(model, chapter))
