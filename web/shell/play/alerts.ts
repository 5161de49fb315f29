/** Sound, vibration and the tab's title, so that nobody misses their turn or an attack. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Update } from "../../generated/protocol";
import { useTabTitle } from "../evening/TableName";
import { useGame } from "../games";
import { device, useDevice } from "../local-storage";
import { playSound } from "../sounds";
import type { Playback } from "./playback";

/** Being asked again within this time is the same turn going on. */
const SAME_TURN_MS = 2500;

function vibrate(pattern: number[]): void {
  const allowed = navigator.userActivation?.hasBeenActive ?? true;
  if (allowed && device.get("vibration")) navigator.vibrate?.(pattern);
}

export function useAlerts(update: Update, playback: Playback): void {
  const { ui } = useGame();
  const { seat, prompt } = update;
  const asked = prompt?.required === true && prompt.id === playback.promptId;
  const [attacked, setAttacked] = useState(false);
  const news =
    useDevice().get("title") && (asked ? "title-your-move" : attacked && "title-attacked");
  const lastAsked = useRef(-SAME_TURN_MS);

  useLayoutEffect(() => {
    playback.onEvent = (event) => {
      const sound = ui.sound(event);
      if (sound) playSound(sound);
      if (seat !== null && ui.attacks(event, seat)) vibrate([60, 40, 60]);
    };
    playback.onMissed = (event) => {
      if (seat === null || !ui.attacks(event, seat)) return;
      playSound("danger");
      setAttacked(true);
    };
  }, [playback, ui, seat]);

  useEffect(() => {
    const seen = () => document.hidden || setAttacked(false);
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, []);

  useEffect(() => {
    if (!asked) return;
    if (performance.now() - lastAsked.current >= SAME_TURN_MS) {
      playSound("turn");
      vibrate([120]);
    }
    return () => {
      lastAsked.current = performance.now();
    };
  }, [asked]);

  useTabTitle(news);
}
