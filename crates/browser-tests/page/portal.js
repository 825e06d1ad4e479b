// Both portals' SDKs, written from their documented calls. A test ends each ad by hand, through `portal.ad`.
// What their reviewers would reject counts as an error of the page.

{
  /** @typedef {{ start(): void, end(watched: boolean): void }} Ad */
  /** @type {{ calls: string[], broken: boolean, locale: string, ready?: () => void, refuse?: () => void, ad?: Ad }} */
  const portal = { calls: [], broken: false, locale: "en-US" };
  const isCrazyGames = document.documentElement.innerHTML.includes("CrazyGames.SDK");
  const state = { settled: false, playing: false, awaitingAd: false, offeredReward: false };

  /** @type {Record<string, () => string | false>} */
  const rules = {
    start: () => (state.playing && "play starts twice") || (isCrazyGames && state.awaitingAd && "play starts under an ad"),
    stop: () => !state.playing && "play stops twice",
    midgame: () => (state.playing && "an ad in play") || (state.offeredReward && "a break after the offer of a reward"),
    rewarded: () => state.playing && "an ad in play",
  };
  new MutationObserver(() => {
    state.offeredReward ||= document.querySelector("[data-action=reward]") !== null;
  }).observe(document.body, { childList: true, subtree: true });

  /** @param {string} name */
  const call = (name) => () => {
    const breach = (name !== "init" && !state.settled && `${name} before init`) || rules[name]?.();
    if (breach) window.probe.errors.push(breach);
    portal.calls.push(name);
    if (name === "start" || name === "stop") Object.assign(state, { playing: name === "start", offeredReward: false });
    if (portal.broken) throw new Error("The SDK has failed.");
  };
  const init = () => {
    call("init")();
    const started = new Promise((ready, refuse) => Object.assign(portal, { ready, refuse }));
    return started.finally(() => (state.settled = true));
  };
  /**
   * @param {string} name
   * @param {() => void} start
   * @returns {Promise<boolean>} whether it was watched
   */
  const requestAd = (name, start) => {
    call(name)();
    state.awaitingAd = true;
    return new Promise((end) => (portal.ad = { start, end })).finally(() => (state.awaitingAd = false));
  };

  const poki = {
    init,
    gameLoadingFinished: call("loaded"),
    gameplayStart: call("start"),
    gameplayStop: call("stop"),
    commercialBreak: requestAd.bind(null, "midgame"),
    rewardedBreak: requestAd.bind(null, "rewarded"),
  };
  const crazyGames = {
    environment: "crazygames",
    init,
    user: {
      get systemInfo() {
        return { locale: portal.locale };
      },
    },
    game: {
      settings: { muteAudio: false },
      loadingStart: call("loading"),
      loadingStop: call("loaded"),
      gameplayStart: call("start"),
      gameplayStop: call("stop"),
    },
    ad: {
      hasAdblock: async () => false,
      /**
       * @param {string} kind
       * @param {{ adStarted(): void, adFinished(): void, adError(error: object): void }} callbacks
       */
      requestAd(kind, { adStarted, adFinished, adError }) {
        requestAd(kind, adStarted).then((watched) => (watched ? adFinished() : adError({ code: "unfilled" })));
      },
    },
  };
  Object.assign(window, { portal, PokiSDK: poki, CrazyGames: { SDK: crazyGames } });
}
