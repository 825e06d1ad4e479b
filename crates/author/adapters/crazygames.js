// The CrazyGames SDK, version 3.

/* global connectPortal, CrazyGames */

const muteForPortal = connectPortal({
  script: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
  // The game must stay blocked until the SDK has answered.
  alwaysAnswers: true,
  async init() {
    await CrazyGames.SDK.init();
    const { environment, game, ad, user } = CrazyGames.SDK;
    if (environment === "disabled") throw new Error("The SDK does not work on this site.");
    game.loadingStart();
    memoryMatch.send("language", user?.systemInfo?.locale ?? "en");
    muteForPortal(game.settings?.muteAudio === true);
    game.addSettingsChangeListener?.((settings) => muteForPortal(settings.muteAudio));
    // A reward button that cannot work is against the portal's rules.
    return !(await ad.hasAdblock?.().catch(() => true));
  },
  loaded: () => CrazyGames.SDK.game.loadingStop(),
  start: () => CrazyGames.SDK.game.gameplayStart(),
  stop: () => CrazyGames.SDK.game.gameplayStop(),
  advert: (rewarded, adStarted) =>
    new Promise((resolve) => {
      CrazyGames.SDK.ad.requestAd(rewarded ? "rewarded" : "midgame", {
        adStarted,
        adFinished: () => resolve(true),
        adError(error) {
          if (["adblock", "adsDisabledBasicLaunch"].includes(error?.code ?? "")) memoryMatch.send("rewards", false);
          resolve(false);
        },
      });
    }),
});
