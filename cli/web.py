"""`tablesetter web`."""

import sys
from inspect import getdoc
from typing import Annotated

from ..engine.declaring.options import call_with, parameters_of, terminal_option
from .messages import answer, say
from .options import Command


def web(
    *,
    port: Annotated[
        int, terminal_option("Listen on this port; 0 picks a free one.", "N", between=(0, 65535))
    ] = 8642,
    no_open: Annotated[bool, terminal_option("Do not open the browser.")] = False,
    lan: Annotated[
        bool, terminal_option("Serve the home network too, with a QR code and a key.")
    ] = False,
    host: Annotated[
        str | None, terminal_option("Listen on this one of the computer's addresses.", "ADDRESS")
    ] = None,
) -> None:
    """Make, check and paint in your browser, with a live preview.

    It runs on this computer, needs no internet, and goes on until you press Ctrl-C.
    """
    import webbrowser
    from threading import Thread

    from ..web.serving import Server

    try:
        server = Server(port, lan, host)
        answer(server.address)
        if server.is_shared:
            _show_code(server.address)
        say("Tablesetter is running. Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers keep their caller waiting until they are closed.
            Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.run()
    except KeyboardInterrupt:
        say("Stopped.")


def _show_code(address: str) -> None:
    import segno

    say("Scan this with a phone on the same network. The page “At the table” shows it too.")
    # The compact code is made of block characters.
    has_blocks = (sys.stderr.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(sys.stderr, border=2, compact=has_blocks)


def web_command() -> Command:
    return Command(
        "web",
        parameters_of(web),
        lambda given: call_with(web, given),
        help=getdoc(web),
        examples=["web", "web --lan", "web --port 0 --no-open"],
    )
