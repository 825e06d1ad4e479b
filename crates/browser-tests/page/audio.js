// Gives the page an audio context that renders offline, so that a test can examine the very samples it would play.

{
  const RATE = 22050;
  const SECONDS = 20;
  const audio = {
    /** @type {OfflineAudioContext | undefined} */
    context: undefined,
    isAwake: false,
    /** The moment of the recording at which new sounds begin. */
    time: 0,

    /** The peak and the pitch, in hertz, of each `[from, to]` span of seconds. @param {[number, number][]} spans */
    async render(spans) {
      const samples = (await audio.context?.startRendering())?.getChannelData(0) ?? new Float32Array(RATE * SECONDS);
      return spans.map(([from, to]) => {
        const span = samples.subarray(from * RATE, to * RATE);
        return [span.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0), strongestPitch(span)];
      });
    },
  };

  /** Correlates the samples with every semitone from 110 Hz to 1,760 Hz. @param {Float32Array} samples */
  const strongestPitch = (samples) => {
    const pitches = Array.from({ length: 49 }, (_, semitones) => 110 * 2 ** (semitones / 12));
    const strengths = pitches.map((pitch) => {
      /** @param {(angle: number) => number} wave */
      const sum = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * pitch * at) / RATE), 0);
      return Math.hypot(sum(Math.sin), sum(Math.cos));
    });
    return pitches[strengths.indexOf(Math.max(...strengths))];
  };

  Object.assign(window, {
    audio,
    AudioContext: function () {
      const context = (audio.context = new OfflineAudioContext(1, RATE * SECONDS, RATE));
      Object.defineProperty(context, "currentTime", { get: () => audio.time });
      return Object.assign(context, {
        resume: async () => (audio.isAwake = true),
        suspend: async () => (audio.isAwake = false),
      });
    },
  });
}
