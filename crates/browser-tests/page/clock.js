// Stops the page's clock, so that a test decides how much time passes, however busy the machine is.

{
  /** @type {Map<number, { due: number, work: () => void }>} */
  const timers = new Map();
  const setRealTimer = setTimeout.bind(window);
  const clearRealTimer = clearTimeout.bind(window);
  let now = 1000;
  let lastId = 0;

  /** Runs the timer that is due first, if it is due by `limit`. @param {number} limit */
  const runNext = (limit) => {
    const [first] = [...timers].sort(([, a], [, b]) => a.due - b.due);
    if (!first || first[1].due > limit) return false;
    timers.delete(first[0]);
    now = Math.max(now, first[1].due);
    first[1].work();
    return true;
  };

  const clock = {
    timers,
    /** Time passes, and each timer runs when it is due. @param {number} milliseconds */
    pass(milliseconds) {
      const end = now + milliseconds;
      while (runNext(end));
      now = end;
    },
    /** Time passes while the page is stalled, so its timers run late. @param {number} milliseconds */
    stall(milliseconds) {
      now += milliseconds;
      clock.pass(0);
    },
  };

  performance.now = () => now;
  Object.assign(window, {
    clock,
    /** @param {() => void} work @param {number} [wait] */
    setTimeout(work, wait = 0) {
      // Only the player's timers stand still. The drivers and axe set some of their own.
      if (!/wasm/.test(new Error().stack ?? "")) return -setRealTimer(work, wait);
      timers.set(++lastId, { due: now + wait, work });
      return lastId;
    },
    /** @param {number} id */
    clearTimeout: (id) => (id < 0 ? clearRealTimer(-id) : timers.delete(id)),
  });
}
