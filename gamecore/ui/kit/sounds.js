// The games' sounds, made in the browser. Python names them, and only once Sound is switched on.

// A note is its wave, its first and last pitch in Hz, and its start and length in seconds.
const tune = (wave, step, ...pitches) => pitches.map((hz, at) => [wave, hz, hz, at * step, step * 1.6]);
const SOUNDS = {
  rattle: [0, 0.07, 0.16, 0.22, 0.33].map((start, at) => ["square", 900 - 90 * at, 200, start, 0.03]),
  whoosh: [["triangle", 240, 900, 0, 0.18]],
  thud: [["triangle", 170, 60, 0, 0.16]],
  crash: [["sawtooth", 260, 40, 0, 0.22], ...[0.14, 0.24, 0.31, 0.4].map((start) => ["square", 700, 300, start, 0.03])],
  clink: tune("sine", 0.06, 1320, 1760),
  rise: tune("triangle", 0.08, 523, 659, 784),
  fall: [["sawtooth", 330, 80, 0, 0.5]],
  fanfare: tune("triangle", 0.13, 523, 659, 784, 1047, 784, 1047),
};
const LOUDNESS = 0.12;

// A browser lets sound begin only while it handles a tap or a key.
function soundPlayer(root, listen, signal) {
  let audio = null;
  for (const type of ["click", "touchend", "mouseup", "keydown"]) {
    listen(root, type, () => {
      if (root.querySelector(".gc-sound input:checked")) (audio ??= new AudioContext()).resume();
    });
  }
  signal.addEventListener("abort", () => audio?.close());
  return (name, delay) => {
    for (const [type, first, last, start, length] of audio ? SOUNDS[name] : []) {
      const [note, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
      const begin = audio.currentTime + delay + start;
      note.frequency.setValueAtTime(first, begin).exponentialRampToValueAtTime(last, begin + length);
      volume.gain.setValueAtTime(LOUDNESS, begin).exponentialRampToValueAtTime(0.001, begin + length);
      note.connect(volume).connect(audio.destination);
      note.start(begin);
      note.stop(begin + length);
    }
  };
}
