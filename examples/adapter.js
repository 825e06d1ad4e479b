// An adapter for a portal of your own. This one's portal, Arcade, is made up: put your SDK's calls in its place.
//
//     memory-match build --adapter examples/adapter.js --format itch -o arcade.zip

/* global connectPortal */

const sdk = () => /** @type {any} */ (window).Arcade;

connectPortal({
  script: "https://arcade.example/sdk.js",
  init: () => sdk().init().then(() => true),
  loaded: () => sdk().loaded(),
  start: () => sdk().playing(),
  stop: () => sdk().stopped(),
  advert: (rewarded, started) => sdk().showAd({ rewarded, onStart: started }),
});

memoryMatch.on((event) => {
  if (event.type === "round" && event.won) sdk()?.submitScore(event.points);
});
