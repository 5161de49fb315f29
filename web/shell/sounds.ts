/** Plays effects and music, if this device wants them. */
import { useEffect } from "preact/hooks";
import { device, useDevice } from "./local-storage";
import { EFFECTS, type Sound } from "./sound/effects";
import { barLength, type Music, notesOfBar } from "./sound/music";
import { playNotes } from "./sound/synth";

export type { Sound };

let audio: AudioContext | null = null;

// A browser only lets sound start after a tap or a key.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(gesture, () => {
    if (!device.get("sound") && !device.get("music")) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

export function playSound(sound: Sound): void {
  if (audio && device.get("sound")) playNotes(audio, EFFECTS[sound], audio.currentTime);
}

export function useMusic(music: Music | null): void {
  const isWanted = useDevice().get("music");
  useEffect(() => {
    if (!music || !isWanted) return;
    let [bar, next] = [0, 0];
    // A bar is handed over shortly before it is due, so a late timer leaves no gap.
    const timer = setInterval(() => {
      if (audio?.state !== "running" || next > audio.currentTime + 0.5) return;
      next = Math.max(next, audio.currentTime);
      playNotes(audio, notesOfBar(music, bar++), next);
      next += barLength(music);
    }, 200);
    return () => clearInterval(timer);
  }, [music, isWanted]);
}
