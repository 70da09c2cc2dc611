// Starts Python, and hands it one request at a time. Its other side is web/site/bridge.py.

/**
 * @typedef {object} Plan What the build says of Python's files. Addresses are from the root.
 * @property {string} pyodide
 * @property {object} lock
 * @property {string} first
 * @property {string} standard
 * @property {number} bytes What is fetched before Python can start.
 * @property {Record<string, string>} packs
 * @property {Record<string, string[]>} modules By pack.
 *
 * @typedef {object} Job
 * @property {string} method
 * @property {string} address
 * @property {[string, string][]} headers
 * @property {ArrayBuffer} body
 * @property {string} ticket A blob's address, which is revoked to cancel the job.
 */

const root = new URL("../../", import.meta.url);
const scope = /** @type {any} */ (self);
/** @type {Map<string, Blob>} The packs that the service worker has saved. */
const saved = new Map();
let ticket = "";

/** Python cannot wait for a promise. @param {string | URL} address */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/** Tells how much has arrived, of all that is fetched here or by Pyodide. @param {number} bytes */
function countDownloads(bytes) {
  const plain = fetch;
  let arrived = 0;
  /** @param {Response} response */
  async function count({ body }) {
    const reader = body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      arrived += part.value.length;
      scope.postMessage({ arrived: Math.min(1, arrived / bytes) });
    }
  }
  scope.fetch = async (/** @type {string | URL} */ address, /** @type {RequestInit} */ init) => {
    if (String(address).startsWith("blob:")) return plain(address, init);
    // Pyodide would wait for ever for a file that does not come.
    const response = await plain(address, init).catch(() => Response.error());
    if (response.ok) count(response.clone()).catch(fail);
    else fail(`${address} could not be fetched`);
    return response;
  };
}

/** @param {string} address */
async function inflated(address) {
  const { body } = await fetch(new URL(address, root));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {Plan} plan */
async function startPython(plan) {
  countDownloads(plan.bytes);
  const home = new URL(plan.pyodide, root).href;
  const first = inflated(plan.first);
  first.catch(fail);
  const [{ loadPyodide }, core, standard] = await Promise.all([
    import(`${home}pyodide.js`),
    import(`${home}pyodide.asm.js`),
    inflated(plan.standard),
  ]);
  const stdLibURL = URL.createObjectURL(standard);
  const pyodide = await loadPyodide({
    indexURL: home,
    stdLibURL,
    lockFileContents: plan.lock,
    createPyodideModule: core.default,
  });
  URL.revokeObjectURL(stdLibURL);
  pyodide.pyimport("gc").set_threshold(50_000);
  pyodide.unpackArchive(await (await first).arrayBuffer(), "zip");
  const canCancel = Boolean(fetchNow(URL.createObjectURL(new Blob(["."]))));
  const worker = {
    /** @param {string} name */
    pack(name) {
      const blob = saved.get(name);
      if (blob) return new scope.FileReaderSync().readAsArrayBuffer(blob);
      scope.postMessage({ fetching: true });
      const data = fetchNow(new URL(plan.packs[name], root));
      scope.postMessage({ fetching: false });
      return data;
    },
    /** @param {number} done @param {number} steps */
    advanced(done, steps) {
      scope.postMessage({ progress: { done, steps } });
      // Without special headers, no memory is shared with the page, and no message gets in.
      return !canCancel || Boolean(fetchNow(ticket));
    },
  };
  const { Bridge } = pyodide.pyimport("tablesetter.web.site.bridge");
  return Bridge(worker, root.href, JSON.stringify(plan.modules));
}

/** Not every browser shows `fetchNow` to the service worker. @param {Plan} plan */
async function findSavedPacks({ packs }) {
  const missing = Object.keys(packs).filter((name) => !saved.has(name));
  await Promise.allSettled(
    missing.map(async (name) => {
      const response = await caches.match(new URL(packs[name], root));
      if (response) saved.set(name, await response.blob());
    }),
  );
}

/** @param {any} bridge @param {Job} job */
function answer(bridge, job) {
  ticket = job.ticket;
  const reply = bridge.answer(job.method, job.address, JSON.stringify(job.headers), job.body);
  const [head, body] = reply.toJs();
  reply.destroy();
  scope.postMessage({ head: JSON.parse(head), body }, [body.buffer]);
}

/** @param {unknown} fault */
function fail(fault) {
  scope.postMessage({ failed: String(fault) });
}

async function start() {
  /** @type {Plan} */
  const plan = await (await fetch(new URL("python.json", import.meta.url))).json();
  const bridge = await startPython(plan);
  scope.onmessage = (/** @type {MessageEvent<Job>} */ { data }) =>
    findSavedPacks(plan)
      .then(() => answer(bridge, data))
      .catch(fail);
  scope.postMessage({ ready: true });
}

start().catch(fail);
