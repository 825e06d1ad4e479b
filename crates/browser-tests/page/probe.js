// Runs ahead of a page under test, and records what a test cannot ask for afterwards.

{
  const request = requestAnimationFrame.bind(window);
  const createAddress = URL.createObjectURL;
  /** @type {Probe} */
  const probe = (window.probe = { errors: [], framesRequested: 0, frame: request, blobs: new Map() });

  addEventListener("error", (event) => probe.errors.push(`${event.message} ${event.error?.stack ?? ""}`));
  addEventListener("unhandledrejection", (event) => probe.errors.push(`${event.reason} ${event.reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (event) =>
    probe.errors.push(`${event.effectiveDirective} blocked ${event.blockedURI}`),
  );

  window.requestAnimationFrame = (callback) => {
    probe.framesRequested += 1;
    return request(callback);
  };

  // WebKitGTK asks where to save a download, in a dialog that WebDriver cannot reach, so it is caught here instead.
  if (navigator.vendor.startsWith("Apple")) {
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
