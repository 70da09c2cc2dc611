"""The command that compares two drafts."""

from typing import Annotated

from ..engine.declaring.commands import Answer, command_of
from ..engine.declaring.options import ANY_KIND, Option, Source
from ..engine.run import Run
from .declaring import answers


@answers(
    title="What changed",
    stage="design",
    examples=[
        "examples/adania/thornwood.yaml examples/adania/thornwood-2.yaml",
        "examples/adania/thornwood.yaml examples/adania/thornwood-2.yaml -f json",
    ],
)
def diff(
    run: Run,
    old: Annotated[
        Source, Option("Earlier draft", "The cards as they were.", kinds=ANY_KIND, argument=True)
    ],
    new: Annotated[
        Source, Option("Later draft", "The cards as they are now.", kinds=ANY_KIND, argument=True)
    ],
    *,
    draft: Annotated[
        bool, Option("Allow errors", "Compare what can be read of drafts that have errors.")
    ] = False,
) -> Answer:
    """Compare two drafts of your cards, card by card.

    They may be in different formats. A renamed card is a change, and order alone is none.
    """
    from ..engine.editing.comparing import comparison, open_draft

    return comparison(run.inputs, *(open_draft(run, source, draft) for source in (old, new)))


DIFF = command_of(diff)
