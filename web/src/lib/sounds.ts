// A few tones, made on the spot, so there are no files to load.
import { prefs } from "./prefs.svelte";

type Note = [hertz: number, start: number, length: number];

const TUNES = {
  turn: [
    [660, 0, 0.12],
    [880, 0.12, 0.22],
  ],
  hurry: [
    [990, 0, 0.07],
    [990, 0.14, 0.07],
  ],
  chips: [
    [2100, 0, 0.025],
    [2600, 0.05, 0.025],
  ],
  win: [
    [523, 0, 0.1],
    [659, 0.09, 0.1],
    [784, 0.18, 0.25],
  ],
  fantasyland: [
    [523, 0, 0.12],
    [659, 0.11, 0.12],
    [784, 0.22, 0.12],
    [1047, 0.33, 0.2],
    [1319, 0.5, 0.45],
  ],
  allIn: [
    [196, 0, 0.18],
    [196, 0.22, 0.18],
    [294, 0.44, 0.5],
  ],
  news: [
    [440, 0, 0.14],
    [554, 0.14, 0.14],
    [440, 0.28, 0.2],
  ],
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (prefs.sound) void (audio ??= new AudioContext()).resume();
  });
}

export function play(tune: keyof typeof TUNES): void {
  if (!prefs.sound || audio?.state !== "running") return;
  for (const [hertz, start, length] of TUNES[tune]) {
    const tone = new OscillatorNode(audio, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    const at = audio.currentTime + start;
    volume.gain.setValueAtTime(tune === "chips" ? 0.05 : 0.16, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
