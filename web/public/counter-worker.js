// Serves the counter without a connection, from the copy that src/counter/offline.ts makes.
// Its scope is /counter, so no page of a game ever passes through it.

const PATIENCE_MS = 4000;

/** The server's page whenever it gives one in time, so that a new release shows at once. */
async function page(request) {
  const copy = await caches.match("/counter", { ignoreVary: true });
  if (!copy) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  return fresh?.ok || fresh?.type === "opaqueredirect" ? fresh : copy;
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && !path.includes(".")) event.respondWith(page(request));
  // The page's own fetches are left alone: they make the copy.
  else if (request.destination) event.respondWith(file(request));
});
