// What every game portal needs: loading and play reported in order, ads between rounds, and a game that goes on
// whatever the SDK does.

/* exported connectPortal */

/**
 * @param {Portal} portal
 * @returns {(muted: boolean) => void} for a portal that has a mute switch of its own
 */
function connectPortal(portal) {
  const BREAK_START_LIMIT_MS = 5000;
  const REWARD_START_LIMIT_MS = 30000;
  const LENGTH_LIMIT_MS = 120000;
  const game = { ready: false, playing: false };
  const told = { ready: false, playing: false };
  let connected = false;
  let advertising = false;
  let portalMuted = false;

  /** @param {() => unknown} call */
  const attempt = (call) => new Promise((resolve) => resolve(call())).catch(() => undefined);
  const mute = () => memoryMatch.send("mute", portalMuted || advertising);

  // Tells the SDK what it has not heard yet, so one that arrives late still hears everything in order.
  function catchUp() {
    if (!connected || !game.ready) return;
    if (!told.ready) attempt(() => portal.loaded());
    const playing = game.playing && !advertising;
    if (playing !== told.playing) attempt(() => (playing ? portal.start() : portal.stop()));
    Object.assign(told, { ready: true, playing });
  }

  /** @param {boolean} rewarded */
  function advertise(rewarded) {
    if (!connected) return memoryMatch.send("release", false);
    let held = true;
    let over = false;
    /** @param {unknown} watched */
    const finish = (watched) => {
      clearTimeout(limit);
      advertising = false;
      mute();
      // A reward is owed even when the game had stopped waiting for its ad.
      const earned = rewarded && watched === true;
      if (held || earned) memoryMatch.send("release", earned);
      held = false;
      catchUp();
    };
    /** @param {number} ms */
    const giveUpAfter = (ms) => (portal.alwaysAnswers ? undefined : setTimeout(finish, ms));
    const started = () => {
      if (over) return;
      clearTimeout(limit);
      limit = giveUpAfter(LENGTH_LIMIT_MS);
      advertising = true;
      mute();
      // The game stopped waiting for this ad, and must not run on beneath it.
      if (!held) memoryMatch.send("pause");
    };
    let limit = giveUpAfter(rewarded ? REWARD_START_LIMIT_MS : BREAK_START_LIMIT_MS);
    attempt(() => portal.advert(rewarded, started)).then((watched) => {
      over = true;
      finish(watched);
    });
  }

  memoryMatch.setup.breaks = true;
  memoryMatch.on(({ type }) => {
    if (type === "ready") game.ready = true;
    if (["start", "resume"].includes(type)) game.playing = true;
    if (["pause", "stop", "break", "reward"].includes(type)) game.playing = false;
    catchUp();
    if (type === "break" || type === "reward") advertise(type === "reward");
  });

  const script = document.createElement("script");
  script.src = portal.script;
  script.onload = script.onerror = () =>
    attempt(async () => {
      const rewards = await portal.init();
      connected = true;
      memoryMatch.send("rewards", rewards);
      catchUp();
    });
  document.head.append(script);

  return (muted) => {
    portalMuted = muted;
    mute();
  };
}
