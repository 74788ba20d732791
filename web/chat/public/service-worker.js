// Keeps the page itself, so that the hotlines and the safety plan open with no network. It stores no answer of the API.
const CACHE = "careloop-page";
const PATIENCE = 4000;

/** Stores the page only once all that it loads is stored, then drops what an older version left. */
async function keepPage(page) {
  const cache = await caches.open(CACHE);
  const assets = new Set((await page.clone().text()).match(/\/assets\/[^"]+/g));
  const kept = (await cache.keys()).map((request) => new URL(request.url).pathname);

  await cache.addAll([...assets].filter((path) => !kept.includes(path)));
  await cache.put("/", page);
  await Promise.all(
    kept.filter((path) => path !== "/" && !assets.has(path)).map((path) => cache.delete(path)),
  );
}

async function openPage(event) {
  const fresh = fetch(event.request);
  const kept = await caches.match("/");
  event.waitUntil(fresh.then((page) => page.ok && keepPage(page.clone())).catch(() => undefined));
  if (!kept) return fresh;

  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const answered = fresh.then((page) => (page.status >= 500 ? kept : page)).catch(() => kept);
  return Promise.race([answered, slow]);
}

async function showPage() {
  const windows = await self.clients.matchAll({ type: "window" });
  const chat = windows.find((client) => new URL(client.url).pathname === "/");

  await (chat ? chat.focus() : self.clients.openWindow("/"));
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(fetch("/").then((page) => page.ok && keepPage(page)));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);

  if (event.request.mode === "navigate" && pathname === "/") {
    event.respondWith(openPage(event));
  } else if (pathname.startsWith("/assets/")) {
    event.respondWith(
      caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
    );
  }
});

// Anyone may glance at a lock screen, so a notification names neither the sender nor the subject.
self.addEventListener("push", (event) => {
  const title = event.data?.json().locale === "en" ? "You have a new message" : "你有一条新消息";
  event.waitUntil(self.registration.showNotification(title, { tag: "message", renotify: true }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage());
});
