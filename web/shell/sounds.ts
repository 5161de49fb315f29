/** Light sounds, made in the browser. */
import { device } from "./local-storage";

/** Each note: pitch in Hz, when it starts and how long it lasts, in seconds. */
type Note = [number, number, number];

const SOUNDS = {
  turn: {
    wave: "sine",
    notes: [
      [660, 0, 0.12],
      [880, 0.12, 0.25],
    ],
  },
  dice: {
    wave: "square",
    notes: [
      [310, 0, 0.02],
      [240, 0.07, 0.02],
      [350, 0.12, 0.02],
      [270, 0.2, 0.03],
    ],
  },
  card: { wave: "triangle", notes: [[520, 0, 0.05]] },
  thud: {
    wave: "triangle",
    notes: [
      [150, 0, 0.12],
      [110, 0.08, 0.18],
    ],
  },
  danger: {
    wave: "sawtooth",
    notes: [
      [196, 0, 0.22],
      [185, 0.22, 0.4],
    ],
  },
  gain: {
    wave: "triangle",
    notes: [
      [523, 0, 0.1],
      [659, 0.09, 0.1],
      [784, 0.18, 0.2],
    ],
  },
  fanfare: {
    wave: "triangle",
    notes: [
      [523, 0, 0.14],
      [659, 0.14, 0.14],
      [784, 0.28, 0.14],
      [1047, 0.42, 0.5],
    ],
  },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | null = null;

// A browser only lets sound start after a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!device.get("sound")) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

export function playSound(sound: Sound): void {
  if (!audio || !device.get("sound")) return;
  const { wave, notes } = SOUNDS[sound];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.14 : 0.04, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
