// Both portals' SDKs, written from their documented calls. A test ends each ad by hand, through `portal.ad`.

{
  /** @typedef {{ start(): void, end(watched: boolean): void }} Ad */
  /** @type {{ calls: string[], broken: boolean, ready?: () => void, ad?: Ad }} */
  const portal = { calls: [], broken: false };
  /** @param {string} name */
  const call = (name) => () => {
    portal.calls.push(name);
    if (portal.broken) throw new Error("The SDK has failed.");
  };
  const init = () => {
    call("init")();
    return new Promise((resolve) => (portal.ready = () => resolve(undefined)));
  };
  /** @param {string} name */
  const pokiBreak = (name) => (/** @type {() => void} */ start) => {
    call(name)();
    return new Promise((end) => (portal.ad = { start, end }));
  };

  const poki = {
    init,
    gameLoadingFinished: call("loaded"),
    gameplayStart: call("start"),
    gameplayStop: call("stop"),
    commercialBreak: pokiBreak("midgame"),
    rewardedBreak: pokiBreak("rewarded"),
  };
  const crazyGames = {
    environment: "crazygames",
    init,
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
        call(kind)();
        portal.ad = { start: adStarted, end: (watched) => (watched ? adFinished() : adError({ code: "unfilled" })) };
      },
    },
  };
  Object.assign(window, { portal, PokiSDK: poki, CrazyGames: { SDK: crazyGames } });
}
