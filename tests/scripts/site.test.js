import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { test } from "node:test";
import { Python } from "../../web/static/site/python.js";

function started({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(console, "error", () => {});
  mock.method(performance, "now", () => 0);
  const [workers, reports] = [[], []];
  const makeWorker = () => {
    const worker = { jobs: [], isStopped: false };
    worker.postMessage = (job) => worker.jobs.push(job);
    worker.terminate = () => Object.assign(worker, { isStopped: true });
    worker.say = (data) => worker.onmessage({ data });
    workers.push(worker);
    return worker;
  };
  const python = new Python(makeWorker, () => {});
  const ask = (address, signal) =>
    python
      .ask({ address }, (progress) => reports.push(progress), signal)
      .then((response) => response.text())
      .catch(() => "no answer");
  return { workers, reports, ask };
}

const answer = (body) => ({ head: { status: 200 }, body });
const addresses = ({ jobs }) => jobs.map(({ address }) => address);

test("a request waits for Python, and is told how far it is", async (t) => {
  const { workers, reports, ask } = started(t);
  const asked = ask("a");
  for (const arrived of [0.5, 1]) workers[0].say({ arrived });
  assert.deepEqual(reports.slice(1), [{ name: "downloading", share: 0.5 }, { name: "starting" }]);
  assert.deepEqual(workers[0].jobs, []);
  workers[0].say({ ready: true });
  workers[0].say(answer("A"));
  assert.equal(await asked, "A");
});

test("a cancelled job's late answer goes to nobody, and one that waited is never sent", async (t) => {
  const { workers, ask } = started(t);
  const stop = new AbortController();
  const asked = [ask("a", stop.signal), ask("b", stop.signal), ask("c")];
  workers[0].say({ ready: true });
  assert.ok(resolveObjectURL(workers[0].jobs[0].ticket));
  stop.abort();
  assert.ok(!resolveObjectURL(workers[0].jobs[0].ticket));
  for (const body of ["A", "C"]) workers[0].say(answer(body));
  t.mock.timers.tick(60_000);
  assert.deepEqual(await Promise.all(asked), ["no answer", "no answer", "C"]);
  assert.deepEqual(workers.map(addresses), [["a", "c"]]);
});

test("a cancelled job that does not end costs a new Python", (t) => {
  const { workers, ask } = started(t);
  const stop = new AbortController();
  ask("endless", stop.signal);
  ask("next");
  workers[0].say({ ready: true });
  stop.abort();
  t.mock.timers.tick(60_000);
  workers[1].say({ ready: true });
  assert.ok(workers[0].isStopped);
  assert.deepEqual(workers.map(addresses), [["endless"], ["next"]]);
});

test("a job that brings Python down fails alone", async (t) => {
  const { workers, ask } = started(t);
  const asked = [ask("huge"), ask("next")];
  workers[0].say({ ready: true });
  workers[0].say({ failed: "out of memory" });
  workers[1].say({ ready: true });
  workers[1].say(answer("N"));
  assert.deepEqual(await Promise.all(asked), ["no answer", "N"]);
});
