/** Quiet music for a TV. A game gives its chords, and a tune is made up over them bar by bar. */
import { hertz, type Note } from "./synth";

export interface Music {
  /** Of one beat, in seconds. */
  beat: number;
  /** For each beat of a bar, how likely the tune is to have a note on it. */
  rhythm: readonly number[];
  /** A bar each, in semitones above middle C, the root first. */
  chords: readonly (readonly number[])[];
  /** The bass is held through the bar, rather than plucked. */
  drones: boolean;
}

export function barLength(music: Music): number {
  return music.beat * music.rhythm.length;
}

export function notesOfBar(music: Music, bar: number): Note[] {
  const chord = music.chords[bar % music.chords.length] ?? [];
  const [root = 0, , fifth = 7] = chord;
  const length = barLength(music);
  const bass = [root, fifth].map((semitones, half): Note => {
    const pitch = hertz(semitones - 12);
    return music.drones
      ? { wave: "triangle", pitch, at: 0, length: length * 2, volume: 0.025, attack: length / 3 }
      : { wave: "triangle", pitch, at: (half * length) / 2, length: length / 3, volume: 0.06 };
  });
  const tune = music.rhythm.flatMap((chance, beat): Note[] => {
    if (Math.random() >= chance) return [];
    const pitch = hertz((chord[Math.floor(Math.random() * chord.length)] ?? 0) + 12);
    return [
      { wave: "triangle", pitch, at: beat * music.beat, length: music.beat * 3, volume: 0.03 },
    ];
  });
  return [...bass, ...tune];
}
