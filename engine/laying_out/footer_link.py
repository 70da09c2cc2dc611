"""The address in a footer's QR code, which opens the page's game on a table screen."""

from collections.abc import Iterator

from ...rules import Finding, note, option_name, phrase
from ...schemas.reading import ENDINGS
from ...templates import Job
from .batches import Result


def with_link(job: Job, result: Result) -> Job:
    """An address can hold a seed and options, but neither an edit nor a file."""
    if not (job.site and job.command):
        return job
    options = {name.strip("<>"): v for name, v in result.document["origin"]["options"].items()}
    if any(map(names_files, options.values())):
        return job
    return job.leading_to(result.screen, {"seed": job.seed, **options})


def unused_link(site: str, job: Job, result: Result) -> Iterator[Finding]:
    if not site or job.links:
        return
    link = option_name("link")
    if result.screen:
        message = phrase(
            "{link} prints no code here: the game must come from a short seed and options alone, "
            "with no file and no edits",
            link=link,
        )
    else:
        message = phrase("{link} prints no code here: this has no table screen", link=link)
    yield note("link-unused", message)


def names_files(value: object) -> bool:
    return isinstance(value, list) or str(value).lower().endswith(ENDINGS)
