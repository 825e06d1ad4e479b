// Runs ahead of a page under test, and records what a test cannot ask for afterwards.

{
  const request = requestAnimationFrame.bind(window);
  const createAddress = URL.createObjectURL;
  /** @type {Probe} */
  const probe = (window.probe = { errors: [], framesRequested: 0, frame: request, blobs: new Map() });

  const isWebKit = navigator.vendor.startsWith("Apple");
  /** What a listener threw last. */
  let thrown = "";

  addEventListener("error", (event) => probe.errors.push(`${event.message} ${event.error?.stack ?? thrown}`));
  addEventListener("unhandledrejection", (event) => probe.errors.push(`${event.reason} ${event.reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (event) =>
    probe.errors.push(`${event.effectiveDirective} blocked ${event.blockedURI}`),
  );

  window.requestAnimationFrame = (callback) => {
    probe.framesRequested += 1;
    return request(callback);
  };

  // Of an error in a page from a file WebKit tells no more than "Script error.", so it is noted on its way out.
  if (isWebKit) {
    /** @type {WeakMap<EventListener, EventListener>} */
    const watchers = new WeakMap();
    /** @param {EventListenerOrEventListenerObject?} listener */
    const watched = (listener) => {
      if (typeof listener !== "function") return listener;
      /** @this {EventTarget} @param {Event} event */
      const watcher = function (event) {
        try {
          listener.call(this, event);
        } catch (error) {
          thrown = `in ${event.type}: ${error} ${error instanceof Error ? error.stack : ""}`;
          throw error;
        }
      };
      if (!watchers.has(listener)) watchers.set(listener, watcher);
      return watchers.get(listener) ?? watcher;
    };
    for (const name of /** @type {const} */ (["addEventListener", "removeEventListener"])) {
      const original = EventTarget.prototype[name];
      /** @type {EventTarget["addEventListener"]} */
      EventTarget.prototype[name] = function (type, listener, options) {
        original.call(this, type, watched(listener), options);
      };
    }
  }

  // WebKitGTK asks where to save a download, in a dialog that WebDriver cannot reach, so it is caught here instead.
  if (isWebKit) {
    URL.createObjectURL = (blob) => {
      const address = createAddress(blob);
      probe.blobs.set(address, blob);
      return address;
    };
    const click = HTMLAnchorElement.prototype.click;
    HTMLAnchorElement.prototype.click = function () {
      if (this.download) probe.download = { name: this.download, blob: probe.blobs.get(this.href) };
      else click.call(this);
    };
  }
}
