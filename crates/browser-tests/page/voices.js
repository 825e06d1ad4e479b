// Speech as desktop Chrome has it: no voices until they have been asked for and have loaded, and an online one by default.

{
  /** @typedef {{ lang: string, localService: boolean, default: boolean }} Voice */
  const voices = {
    isAskedFor: false,
    /** @type {Voice[]} */
    list: [],
    /** Each text that was spoken, with its voice's language, or with `online`. @type {string[][]} */
    said: [],
    /** @param {string} tags the languages of the voices, with `@` before those that are online */
    load(tags) {
      if (!voices.isAskedFor) return;
      const voice = (/** @type {string} */ tag) => ({ lang: tag.replace("@", ""), localService: !tag.startsWith("@") });
      voices.list = tags.split(" ").map((tag, place) => ({ ...voice(tag), default: place === 0 }));
    },
  };
  const speechSynthesis = {
    getVoices: () => ((voices.isAskedFor = true), voices.list),
    /** @param {{ text: string, voice?: Voice }} utterance */
    speak: ({ text, voice }) => voices.said.push([text, voice?.localService ? voice.lang : "online"]),
    cancel() {},
  };
  class SpeechSynthesisUtterance {
    /** @param {string} text */
    constructor(text) {
      this.text = text;
    }
  }
  Object.assign(window, { voices, SpeechSynthesisUtterance });
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
}
