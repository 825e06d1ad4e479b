// A stand-in for a gamepad which WebDriver cannot plug in.

{
  const pad = {
    mapping: "standard", // or "", and then no button or axis has a known place
    connected: false,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    polls: 0,
    /** @param {boolean} connected */
    plug(connected) {
      pad.connected = connected;
      dispatchEvent(Object.assign(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"), { gamepad: pad }));
    },
  };
  Object.assign(window, { pad });
  Object.assign(navigator, {
    getGamepads() {
      pad.polls += 1;
      return [null, pad.connected ? pad : null];
    },
  });
}
