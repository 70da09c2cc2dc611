// Keeps one whole version of the site for use with no network. It never touches saved work.
// The build puts it at the site's root, with SITE in front.

const service = /** @type {any} */ (self);
/**
 * `lasting` are the files whose address changes whenever they do.
 * @type {{version: string, lasting: string[], others: string[], pages: string}}
 */
const site = service.SITE;
/** @type {string} */
const home = service.registration.scope;
// Several sites may share one host, and so its caches.
const family = `tablesetter ${home} `;
const ownCache = family + site.version;
const AT_ONCE = 6;

/** If it fails, this version is not used, and the next visit goes on from where it stopped. */
async function saveAll() {
  const cache = await caches.open(ownCache);
  const left = [...site.lasting, ...site.others];
  async function saveSome() {
    for (let name = left.pop(); name; name = left.pop()) {
      const address = home + name;
      if (await cache.match(address)) continue;
      const response = site.lasting.includes(name)
        ? ((await caches.match(address)) ?? (await fetch(address)))
        : await fetch(address, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${address} could not be fetched`);
      await cache.put(address, response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, saveSome));
}

/** An open tab may still be running an older version. */
async function dropOlderVersions() {
  if ((await service.clients.matchAll()).length > 0) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  const older = names.slice(0, Math.max(0, names.indexOf(ownCache)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function pageFor({ url }) {
  const path = url.slice(home.length).replace(/\/?(index\.html)?([?#].*)?$/, "");
  const page = await caches.match(`${home}${site.pages}${path || "index"}.html`);
  if (!page) return undefined;
  // No host is here to add the slash that a relative base counts on.
  const html = (await page.text()).replace(/<base href="[^"]*">/, () => `<base href="${home}">`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function answerTo(request) {
  const found =
    (request.mode === "navigate" && (await pageFor(request))) ||
    (await caches.match(request.url, { cacheName: ownCache })) ||
    (await caches.match(request.url));
  return found || fetch(request);
}

service.oninstall = (/** @type {any} */ event) => event.waitUntil(saveAll());
service.onactivate = (/** @type {any} */ event) => event.waitUntil(service.clients.claim());
service.onmessage = () => service.skipWaiting();
service.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  if (request.mode === "navigate") event.waitUntil(dropOlderVersions());
  event.respondWith(answerTo(request));
};
