/** Where a replay stands. Stepping on shows the events; a jump goes straight there. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWatch } from "../observable";
import { Playback } from "../play/playback";
import { type Eyes, eventsAt, type Move, viewAt } from "./unpack";

const PAUSE_MS = 350;

export function useReplayPosition(game: string, moves: readonly Move[], eyes: Eyes) {
  const [position, setPosition] = useState(0);
  const [jumps, setJumps] = useState(0);
  const [running, setRunning] = useState(false);
  const last = moves.length - 1;
  const showing = (from: number, to: number) => ({
    game,
    view: viewAt(moves[to] as Move, eyes),
    events: moves.slice(from, to + 1).flatMap((move) => eventsAt(move, eyes)),
    prompt: null,
  });
  const playback = useWatch(useMemo(() => new Playback(showing(0, position)), [eyes, jumps]));
  useEffect(() => () => playback.stop(), [playback]);

  /** Moves in which nothing was seen to happen, such as passes, are stepped over. */
  const nextStop = (direction: 1 | -1) => {
    let to = position + direction;
    while (to > 0 && to < last && !eventsAt(moves[to] as Move, eyes).length) to += direction;
    return Math.max(0, Math.min(last, to));
  };
  const jump = (to: number) => {
    setPosition(to);
    setJumps((count) => count + 1);
  };
  const step = () => {
    const to = nextStop(1);
    playback.skip();
    if (to > position) playback.play(showing(position + 1, to), "normal");
    setPosition(to);
  };

  const idle = !playback.isPlaying;
  useEffect(() => {
    if (!running || !idle) return;
    const timer = setTimeout(() => (position < last ? step() : setRunning(false)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [running, idle, position, playback]);

  const toggle = () => {
    if (position === last) jump(0);
    setRunning(!running);
  };
  return { playback, position, last, running, jump, step, back: () => jump(nextStop(-1)), toggle };
}
