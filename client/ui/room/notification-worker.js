// A service worker that shows a page's notification, and brings that page to the front when it is
// tapped. It sees no requests and keeps nothing.

const { clients, registration } = /** @type {any} */ (globalThis);
/** Showing and closing both take time, and must keep their order. */
let queue = Promise.resolve();

/** Closes a room's notification, and shows any new one. @param {any} message */
async function replace({ data: { tag, title, body, icon, room }, source }) {
  for (const shown of await registration.getNotifications({ tag })) shown.close();
  const data = { id: source.id, room };
  if (title) await registration.showNotification(title, { tag, body, icon, data });
}

addEventListener("message", (/** @type {any} */ event) => {
  queue = queue.then(() => replace(event)).catch(() => {});
  event.waitUntil(queue);
});

addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { id, room } = event.notification.data;
  const front = async () => (await clients.get(id))?.focus() ?? clients.openWindow(room);
  event.notification.close();
  event.waitUntil(front());
});
