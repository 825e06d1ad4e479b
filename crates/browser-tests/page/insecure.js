// Takes away what a browser gives only to secure addresses. Loopback counts as one, and a classroom's network does not.

for (const [owner, names] of /** @type {[object, string[]][]} */ ([
  [Navigator.prototype, ["clipboard", "mediaDevices", "serviceWorker", "storage", "locks", "wakeLock", "share", "credentials"]],
  [Crypto.prototype, ["subtle", "randomUUID"]],
  [window, ["caches", "showOpenFilePicker", "showSaveFilePicker", "BarcodeDetector"]],
])) {
  for (const name of names) Reflect.deleteProperty(owner, name);
}
Object.defineProperty(window, "isSecureContext", { value: false });
