/** Makes sound from tones and filtered noise, so that no audio file is fetched. */

export interface Note {
  /** `noise` is filtered around the pitch. */
  wave: OscillatorType | "noise";
  /** In Hz. Several make a glide through them. */
  pitch: number | number[];
  /** When it starts and how long it lasts, in seconds. */
  at: number;
  length: number;
  volume: number;
  /** How long it takes to swell. */
  attack?: number;
}

const SILENT = 0.0005;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(audio: BaseAudioContext): AudioBuffer {
  let noise = noises.get(audio);
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    noises.set(audio, noise);
  }
  return noise;
}

export function playNotes(audio: BaseAudioContext, notes: readonly Note[], from: number): void {
  for (const { wave, pitch, at, length, volume, attack = 0.004 } of notes) {
    const [start, end] = [from + at, from + at + length];
    const filter = audio.createBiquadFilter();
    let source: AudioScheduledSourceNode;
    let frequency = filter.frequency;
    if (wave === "noise") {
      source = Object.assign(audio.createBufferSource(), { buffer: noiseOf(audio), loop: true });
      filter.type = "bandpass";
    } else {
      const tone = Object.assign(audio.createOscillator(), { type: wave });
      // Takes the edge off square and sawtooth waves.
      filter.frequency.value = 2600;
      [source, frequency] = [tone, tone.frequency];
    }
    const [first = 0, ...later] = [pitch].flat();
    frequency.setValueAtTime(first, start);
    later.forEach((next, step) => {
      frequency.exponentialRampToValueAtTime(next, start + (length * (step + 1)) / later.length);
    });
    const loudness = audio.createGain();
    loudness.gain.setValueAtTime(SILENT, start);
    loudness.gain.linearRampToValueAtTime(volume, start + attack);
    loudness.gain.exponentialRampToValueAtTime(SILENT, end);
    source.connect(filter).connect(loudness).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** The pitch so many semitones above middle C. */
export function hertz(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}
