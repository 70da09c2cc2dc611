"""What a front end has to catch and to show."""

from ..rules import BadOption, Finding, Refusal
from ..schemas.diagnostics import Diagnostic, Report

__all__ = ["BadOption", "Diagnostic", "Finding", "Refusal", "Report"]
