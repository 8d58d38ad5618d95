// Renders the music away from the page. A message names a track.
// Its answer is [sample rate, samples], or null if anything failed.

const SYNTH = "./decrypt-music.js";
const ready = import(SYNTH).then(async (synth) => {
  await synth.default();
  return synth;
});

/** @param {MessageEvent<string>} message */
self.onmessage = async ({ data: track }) => {
  try {
    const synth = await ready;
    /** @type {Float32Array} */
    const samples = synth.render(track);
    self.postMessage([synth.sample_rate(), samples], { transfer: [samples.buffer] });
  } catch {
    self.postMessage(null);
  }
};
