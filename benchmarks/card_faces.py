"""The editor's wait for one card's face: `python benchmarks/card_faces.py`.

It is the whole request, in CPU time, with the job run in the same process. Each has a new title.
"""

import json
import statistics
import time
from importlib import import_module
from io import BytesIO
from typing import Any

import yaml
from PIL import Image

api: Any = import_module("tablesetter.api")
web: Any = import_module("tablesetter.web.app")
runners: Any = import_module("tablesetter.web.jobs.runner")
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
    client, art = web.create_app(runner=runners.InProcess()).test_client(), photograph()
    for kind, key, has_art in CASES:
        document = yaml.safe_load(api.starter(kind))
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
