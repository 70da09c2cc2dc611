"""The frame of every Skull Tales page."""

from ...render import Size, as_name
from ..job import Job
from ..kit.pages import PageKit


def page_kit(job: Job, title: str, aside: str) -> PageKit:
    """`title` is for a document that has no name. Any smaller, and the charts would not fit."""
    name = as_name(job.name or title)
    return PageKit(job, "Skull Tales", name, aside, least_area=Size(85, 110))
