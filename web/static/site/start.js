// Makes the app a static site: pages come from the build, and all else from Python in a worker.

import { one, say } from "../core/dom.js";
import { answerWith, root } from "../core/door.js";
import { saveForOffline } from "./offline.js";
import { Python } from "./python.js";

const python = new Python(
  () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
  // Only then, so that the first result has the line to itself.
  saveForOffline,
);

/** @param {string} path @param {string} language */
async function builtPage(path, language) {
  /** @param {string} name */
  const named = (name) => fetch(new URL(`../pages/${language}/${name}.html`, import.meta.url));
  const page = await named(path || "index");
  if (page.ok) return page;
  const missing = await named("404");
  // A newer version has taken this one's place on the host, and the two must not mix.
  if (!missing.ok) location.assign(new URL(path, root));
  return new Response(missing.body, { status: 404, headers: missing.headers });
}

/** @param {import("./python.js").Stage} stage */
function inWords({ name, share }) {
  const percent = Math.floor(100 * (share ?? 0));
  return { done: percent, steps: share === undefined ? 0 : 100, stage: say(name, { percent }) };
}

answerWith(async (address, { onProgress, signal, ...init }) => {
  const request = new Request(new URL(address, root), init);
  const { method } = request;
  if (init.headers?.Accept === "text/html") {
    return builtPage(address, init.headers["Accept-Language"]);
  }
  const headers = [...request.headers];
  const answer = python.ask(
    { method, address, headers, body: await request.arrayBuffer() },
    (progress) => onProgress?.("name" in progress ? inWords(progress) : progress),
    signal,
  );
  return answer.catch((fault) => {
    if (signal?.aborted) throw fault;
    return new Response(say("stopped"), { status: 503 });
  });
});

// As it is written, it is relative to the first page.
one("base").setAttribute("href", root.href);
python.start();
