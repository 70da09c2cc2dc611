"""A model goes in, pieces to print come out. A template reads like its page, top to bottom."""

from .job import Job
from .style import BOLD, FINE, HAIR, MEDIUM, Style

__all__ = ["BOLD", "FINE", "HAIR", "MEDIUM", "Job", "Style"]
