"""The editor's wait for one card's face: `python benchmarks/card_faces.py`.

It is the whole request, in CPU time, with the job run in the same process. Each has a new title.
"""

import json
import statistics
import time
from io import BytesIO
from typing import Any

from PIL import Image

from tablesetter.api.declaring import python_run
from tablesetter.engine.writing.starters import open_starter
from tablesetter.web.app import create_app
from tablesetter.web.jobs.runner import InProcess

ROUNDS = 30
CASES = (
    ("adania-set", "cards", False),
    ("adania-set", "cards", True),
    ("adamastor-deck", "cards", False),
    ("cartographers-ambush", "cards", False),
    ("cartographers-pack", "scoring_cards", False),
)


def photograph() -> bytes:
    """As large as the copy that the editor sends."""
    data = BytesIO()
    Image.effect_mandelbrot((640, 480), (-2, -1, 1, 1), 60).convert("RGB").save(data, "JPEG")
    return data.getvalue()


def main() -> None:
    client, run, art = create_app(runner=InProcess()).test_client(), python_run(), photograph()
    for kind, key, has_art in CASES:
        document = open_starter(run, run.kinds.named(kind)).document
        card, times = document[key][0], list[float]()
        for number in range(ROUNDS):
            card["title" if "title" in card else "name"] = f"Wolf {number}"
            card |= {"art": "a.jpg"} if has_art else {}
            files = [(BytesIO(json.dumps(document).encode()), "a.json"), (BytesIO(art), "a.jpg")]
            data: dict[str, Any] = {"files": files, "places": json.dumps([[key, 0]])}
            started = time.process_time()
            reply = client.post(f"/cards/{kind}/faces", data=data | {"theme": "color"}).text
            times.append(time.process_time() - started)
            assert f"Wolf {number}" in reply, reply[:300]
        print(f"{kind}{' with art' if has_art else ''}: {statistics.median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
