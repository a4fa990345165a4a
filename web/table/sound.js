// Quiet sounds, made on the spot so that there is nothing to download.

/** Each is a list of [seconds from now, pitch in hertz]; no pitch is the brush of a card. */
const SOUNDS = /** @type {Record<string, number[][]>} */ ({
  move: [[0]],
  draw: [[0]],
  deal: [0, 0.06, 0.12, 0.18, 0.24, 0.3, 0.36].map((at) => [at]),
  up: [[0], [0.02, 784]],
  refuse: [[0, 147]],
  win: [294, 349, 415, 440, 587, 740, 880].map((pitch, nth) => [nth * 0.11, pitch]),
});

/** @type {AudioContext | undefined} */
let context;
let suspendTimer = 0;

/** @param {string} name */
export function playSound(name) {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  audio.resume();
  for (const [after, pitch] of SOUNDS[name]) {
    const start = audio.currentTime + after;
    const length = pitch ? 0.3 : 0.07;
    const source = pitch ? new OscillatorNode(audio, { frequency: pitch }) : noiseSource(audio);
    const lowPass = new BiquadFilterNode(audio, { frequency: 2400 });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(pitch ? 0.05 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
    source.connect(lowPass).connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
  // A running context keeps the processor awake.
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(() => audio.suspend(), 4000);
}

/** @param {AudioContext} audio */
function noiseSource(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
