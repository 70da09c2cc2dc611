"""The commands that write new adventures and campaigns."""

from functools import partial
from pathlib import PureWindowsPath
from typing import Annotated, Literal, get_args

from ...engine.declaring.commands import Made
from ...engine.declaring.options import FRESH, Option, Seed, Source, Values, Words
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, option_name, phrase, phrase_n
from ...rules.option_checks import one_of, words_of
from ...rules.skull_tales.campaign import Campaign
from ...schemas import Document
from ...schemas.skull_tales.campaign_codec import chapter_content
from ..declaring import generates
from .kinds import ADVENTURE, CAMPAIGN

Plot = Literal["heist", "rescue", "hunt", "curse", "beacons", "thief", "bargain", "powder"]
_PLOTS: tuple[str, ...] = get_args(Plot)
_PLOT_TITLES = {
    "heist": "A heist",
    "rescue": "A rescue",
    "hunt": "A hunt",
    "curse": "A curse",
    "beacons": "Beacons",
    "thief": "A thief",
    "bargain": "A bargain",
    "powder": "Gunpowder",
}
_left_to_the_seed = partial(Option, unset="The seed decides")


@generates(
    ADVENTURE,
    title="New adventure",
    stage="prepare",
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
        _left_to_the_seed(
            "Terrain",
            "Where it is set.",
            titles={
                "island": "Island",
                "cave": "Cave",
                "temple": "Temple",
                "village": "Village",
                "swamp": "Swamp",
            },
        ),
    ] = None,
    threat: Annotated[
        int | None, _left_to_the_seed("Threat", "How hard it is.", between=(1, 3))
    ] = None,
    plot: Annotated[
        Plot | None, _left_to_the_seed("Plot", "What it is about.", titles=_PLOT_TITLES)
    ] = None,
    played: Annotated[
        Words,
        Option(
            "Already played",
            "",
            "NAMES",
            titles=_PLOT_TITLES,
            terminal_help="The plots to avoid: heist,hunt.",
        ),
    ] = (),
    start: Annotated[
        Literal["beach", "jetty", "cell", "camp", "parted"] | None,
        Option(
            "Start",
            "An opening scene.",
            unset="In the boat",
            titles={
                "beach": "On a beach",
                "jetty": "At a jetty",
                "cell": "In a cell",
                "camp": "In a camp",
                "parted": "Parted",
            },
        ),
    ] = None,
) -> Made:
    """Make a new, unofficial adventure and print it as a booklet."""
    from ...generators.skull_tales.adventures import new_adventure
    from ...schemas.skull_tales.lore import shipped_lore

    done = {one_of("played", word, _PLOTS) for word in words_of(played)}
    if plot in done:
        raise BadOption(
            phrase(
                "{plot} is among those of {played}; leave one of them out",
                plot=option_name("plot", value=plot),
                played=option_name("played"),
            ),
            "plot",
        )
    unplayed = [name for name in _PLOTS if name not in done]
    if not unplayed:
        run.listener.told(phrase("All the plots have been played, so this one is a repeat."))
    plots = [plot] if plot else unplayed
    content = new_adventure(shipped_lore(), seed, terrain, threat, plots, start)
    return Made(content, {"played": tuple(name for name in _PLOTS if name in done)})


@generates(
    CAMPAIGN,
    title="New campaign",
    stage="prepare",
    examples=["", "--seed low-tide --chapters 5 -f pdf,yaml"],
)
def campaign(
    run: Run,
    seed: Seed = FRESH,
    *,
    chapters: Annotated[int, Option("Chapters", "How many adventures it has.", between=(3, 5))] = 3,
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
            phrase(
                "this is a campaign: say which part, with {chapter} 1 to {last}",
                chapter=option_name("chapter"),
                last=length,
            ),
            "chapter",
        )
    if wanted and wanted > length:
        message = phrase_n(
            "there is no chapter {wanted}: this campaign has {n} chapter",
            "there is no chapter {wanted}: this campaign has {n} chapters",
            length,
            wanted=wanted,
        )
        raise BadOption(message, "chapter")
    return wanted or 1


def refuse_chapter(wanted: int | None) -> None:
    if wanted is not None:
        message = phrase(
            "{chapter} is for a campaign's file, and this is one adventure",
            chapter=option_name("chapter"),
        )
        raise BadOption(message, "chapter")


def _chapter_stem(options: Values) -> str:
    name = PureWindowsPath(file_name(options["campaign"]) or "").stem or "campaign"
    return f"{name}-chapter-{options['chapter'] or 1}"


@generates(
    ADVENTURE,
    title="A campaign’s chapter",
    stage="design",
    examples=["examples/skull-tales/the-torn-map.yaml --chapter 2"],
    formats=("yaml",),
    stem=_chapter_stem,
)
def chapter(
    run: Run,
    campaign: Annotated[
        Source,
        Option("Campaign", "A campaign's file.", "FILE", argument=True, kinds=(CAMPAIGN.name,)),
    ],
    *,
    chapter: Annotated[int | None, Option("Chapter", "Which one.", between=(1, 10))] = None,
) -> Document:
    """Write one chapter of a campaign as an adventure of its own.

    It is YAML unless -f says otherwise; pdf, svg or png give a booklet.
    """
    _, document, model, _ = run.open(campaign, CAMPAIGN)
    return chapter_content(document, chapter_number(model, chapter))
