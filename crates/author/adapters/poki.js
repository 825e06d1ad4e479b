// Poki's SDK, version 2.

/* global connectPortal, PokiSDK */

connectPortal({
  script: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
  // It rejects under an ad blocker, and still wants to hear of play.
  init: () =>
    PokiSDK.init().then(
      () => true,
      () => false,
    ),
  loaded: () => PokiSDK.gameLoadingFinished(),
  start: () => PokiSDK.gameplayStart(),
  stop: () => PokiSDK.gameplayStop(),
  advert: (rewarded, started) => (rewarded ? PokiSDK.rewardedBreak(started) : PokiSDK.commercialBreak(started)),
});
