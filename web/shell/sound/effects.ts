/** The sound of each moment. */
import { hertz, type Note } from "./synth";

function tone(
  wave: Note["wave"],
  pitch: Note["pitch"],
  at: number,
  length: number,
  volume: number,
  attack?: number,
): Note {
  return { wave, pitch, at, length, volume, attack };
}

/** One note every `step` seconds. The last one rings on. */
function tune(wave: Note["wave"], steps: number[], step: number, volume: number, at = 0): Note[] {
  return steps.map((semitones, index) => {
    const length = step * (index === steps.length - 1 ? 7 : 2.5);
    return tone(wave, hertz(semitones), at + index * step, length, volume);
  });
}

function knock(at: number, pitch: number, volume = 0.3): Note[] {
  return [
    tone("noise", pitch * 3, at, 0.05, volume),
    tone("triangle", [pitch, pitch * 0.7], at, 0.07, volume * 0.6),
  ];
}

function boom(at: number): Note[] {
  return [tone("sine", [170, 45], at, 0.55, 0.45), tone("noise", [700, 150], at, 0.35, 0.5)];
}

/** Struck metal rings with overtones that are no whole multiples. */
function metal(pitch: number, at: number, length: number, volume: number): Note[] {
  return [1, 2.02, 2.4, 3.01, 4.2].map((overtone, index) =>
    tone("sine", pitch * overtone, at, length / (1 + index * 0.4), volume / (1 + index)),
  );
}

function brass(steps: number[], at: number, length: number): Note[] {
  return steps.map((semitones) => tone("sawtooth", hertz(semitones), at, length, 0.07, 0.03));
}

const squeak = (at: number, pitch: number) =>
  tone("sine", [pitch, pitch * 1.3, pitch], at, 0.12, 0.1);

export const EFFECTS = {
  turn: tune("sine", [16, 21], 0.11, 0.16),
  dice: [0, 0.07, 0.12, 0.21, 0.33, 0.41].flatMap((at, n) => knock(at, 520 + ((n * 170) % 400))),
  card: [tone("noise", [1500, 5000], 0, 0.14, 0.3, 0.04), tone("noise", 900, 0.1, 0.04, 0.25)],
  kick: [
    ...boom(0),
    ...[0.06, 0.13, 0.24].flatMap((at) => knock(at, 300, 0.15)),
    tone("sawtooth", [310, 420, 380, 560], 0.25, 0.6, 0.04, 0.15),
  ],
  roar: [
    tone("sawtooth", [85, 135, 110, 60], 0, 1.1, 0.2, 0.12),
    tone("sawtooth", [91, 143, 117, 63], 0, 1.1, 0.2, 0.12),
    tone("noise", [400, 900, 300], 0, 1, 0.3, 0.15),
  ],
  curse: [
    tone("sine", [900, 1100, 700, 850, 480, 560, 260], 0, 1.3, 0.16, 0.1),
    ...brass([-12, -6, -1], 0.15, 1.4),
  ],
  coins: [0, 0.08, 0.13, 0.24].flatMap((at, n) => metal(1500 + n * 190, at, 0.35, 0.07)),
  gain: tune("triangle", [12, 16, 19, 24], 0.08, 0.16),
  loss: [
    ...[-2, -3, -4].flatMap((semitones, n) => brass([semitones], n * 0.22, 0.5)),
    tone("sawtooth", [196, 190, 196, 170], 0.66, 1, 0.09, 0.04),
  ],
  victory: [
    tone("noise", [2000, 7000], 0, 0.15, 0.3, 0.08),
    ...metal(820, 0.1, 0.7, 0.14),
    ...brass([7, 11, 14], 0.3, 0.25),
    ...brass([12, 16, 19], 0.45, 1),
  ],
  escape: [
    ...[0, 0.08, 0.15, 0.21, 0.27].flatMap((at, n) => knock(at, 300 + n * 50, 0.2)),
    tone("sine", [500, 2000], 0.3, 0.45, 0.14, 0.1),
  ],
  bite: [...knock(0, 200, 0.5), ...knock(0.14, 160, 0.5), tone("sine", [320, 70], 0.35, 0.3, 0.3)],
  death: [
    ...boom(0),
    ...[0, 0, 0, 3, 2, 0].flatMap((semitones, n) =>
      brass([semitones - 15, semitones - 3], 0.3 + n * 0.3, 0.7),
    ),
  ],
  theft: [
    tone("noise", [3500, 500, 2500], 0, 0.25, 0.4, 0.05),
    ...tune("square", [7, 4, 9, 7, 4], 0.14, 0.05, 0.3),
  ],
  danger: [0, 0.25, 0.5].flatMap((at, n) => brass([-5 - n, 1 - n], at, n === 2 ? 1.4 : 0.4)),
  fanfare: [
    ...[0, 0.14, 0.28].flatMap((at) => brass([7, 12], at, 0.25)),
    ...brass([8, 12, 15], 0.42, 0.7),
    ...brass([10, 14, 17], 0.8, 0.7),
    ...brass([0, 12, 16, 19], 1.2, 2),
    tone("noise", 6000, 1.2, 1.2, 0.12),
  ],
  thud: [tone("noise", [500, 1400], 0, 0.15, 0.25, 0.08), ...knock(0.14, 170, 0.5)],
  hooves: [0, 0.11, 0.34, 0.45, 0.68, 0.79, 1.02, 1.13].flatMap((at, n) =>
    knock(at, n % 2 ? 330 : 440, 0.25),
  ),
  whip: [tone("noise", [600, 3000], 0, 0.22, 0.25, 0.18), tone("noise", 4000, 0.2, 0.09, 0.8)],
  potion: [0, 0.1, 0.18, 0.3].map((at, n) =>
    tone("sine", [260 + n * 70, 700 + n * 120], at, 0.12, 0.2),
  ),
  fall: [tone("sine", [1100, 300], 0, 0.8, 0.14, 0.1), ...boom(0.6)],
  rats: [
    ...[0, 0.16, 0.24, 0.5, 0.58].map((at, n) => squeak(at, 2000 + ((n * 330) % 700))),
    ...[-24, -18, -13].map((semitones) => tone("sawtooth", hertz(semitones), 0.1, 2.6, 0.08, 0.8)),
  ],
  bell: [0, 1.1].flatMap((at) => metal(196, at, 2.6, 0.25)),
  gate: [
    tone("sawtooth", [70, 105, 85, 130], 0, 1.2, 0.1, 0.3),
    ...[1.3, 1.52, 2.1, 2.32].map((at) => tone("sine", [110, 50], at, 0.25, 0.45)),
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof EFFECTS;
