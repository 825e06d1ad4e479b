// Installs the service worker. Where that is refused, as from a file, the game still plays.

try {
  navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
} catch {
  // An insecure or sandboxed page has no service workers.
}
