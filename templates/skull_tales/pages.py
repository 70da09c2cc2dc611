"""The frame of every Skull Tales page."""

from ...render import Size
from ..job import Job
from ..kit.pages import PageKit


def page_kit(job: Job, title: str, aside: str) -> PageKit:
    """`title` is for a document that has no name. Any smaller, and the charts would not fit."""
    return PageKit(job, "Skull Tales", job.name or title, aside, least_area=Size(85, 110))
