"""A job gives the same, whether a worker runs it or the app's own process."""

import os
import subprocess
import sys
from functools import partial

import pytest

from tablesetter.web import limits
from tablesetter.web.app import create_app
from tablesetter.web.jobs.results import called_with
from tablesetter.web.jobs.runner import InProcess, Trouble


@pytest.fixture(params=["pool", "in process"])
def runner(request, app):
    return app.extensions["pool"] if request.param == "pool" else InProcess()


def test_both_give_the_same_file_and_the_same_refusal(client):
    here = create_app(runner=InProcess()).test_client()
    for query, status in (("seed=a", 200), ("seed=a&page=9", 400)):
        ours, theirs = (one.get(f"/cartographers/sheet.svg?{query}") for one in (here, client))
        assert (ours.status_code, ours.data) == (status, theirs.data)


def test_a_slip_of_ours_is_a_trouble_with_its_cause(runner):
    with pytest.raises(Trouble) as caught:
        runner.result(partial(called_with, int, "x"))
    assert (caught.value.status, caught.value.cause[:11]) == (500, "ValueError:")
    assert runner.result(partial(called_with, int, "7")) == 7


def test_a_worker_that_dies_is_replaced(app):
    pool = app.extensions["pool"]
    with pytest.raises(Trouble):
        pool.result(partial(called_with, os._exit, 1))
    assert pool.result(partial(called_with, int, "7")) == 7


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to the bound")
def test_a_job_that_wants_too_much_memory_is_stopped(app):
    with pytest.raises(Trouble, match="too much memory"):
        app.extensions["pool"].result(partial(called_with, bytes, limits.MEMORY_BYTES))


def test_in_process_a_job_is_cancelled_from_its_progress():
    seen = []

    def cancel(progress):
        seen.append(progress)
        raise Trouble("Cancelled.", 503)

    client = create_app(runner=InProcess(cancel)).test_client()
    assert client.get("/adamastor/simulate.json?games=100000&seed=a").status_code == 503
    assert seen == [(1, 100000)]


@pytest.mark.slow
def test_a_hosts_script_is_not_run_again_by_a_worker(tmp_path):
    (script := tmp_path / "host.py").write_text(
        "from tablesetter.web.wsgi import application\n"
        "print(application.test_client().get('/cartographers/sheet.json?seed=a').json['seed'])\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("a\n", "")
