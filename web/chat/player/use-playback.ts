import { useEffect, useRef, useState } from "react";
import { useLocale } from "../../shared/words.js";
import type { Exercise } from "../conversation/thread.js";
import { keepPosition, resumePosition } from "./position.js";
import { madeSound, recordedSound, type Sound } from "./sound.js";
import { type Moment, momentAt } from "./timeline.js";

const TICK = 100;

interface Playback {
  position: number;
  /** Undefined at the end. */
  moment: Moment | undefined;
  playing: boolean;
  setPlaying(playing: boolean): void;
  restart(): void;
}

function keepScreenOn(): () => void {
  // It may be refused, as in battery saver. The exercise plays all the same.
  const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}

export function usePlayback(exercise: Exercise, muted: boolean): Playback {
  const { run, steps, recording } = exercise;
  const locale = useLocale();
  const [position, setPosition] = useState(() => resumePosition(exercise));
  const [playing, setPlaying] = useState(true);
  const latest = useRef(position);
  const sound = useRef<Sound>(undefined);

  const moment = momentAt(steps, position);
  const second = Math.floor(position);

  useEffect(() => {
    if (!playing) return;

    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      latest.current += (now - last) / 1000;
      last = now;
      setPosition(latest.current);
    }, TICK);

    // A recording can be followed with the screen off. The page's own guidance cannot.
    const pauseWhenHidden = (): void => setPlaying(!document.hidden || recording !== undefined);
    document.addEventListener("visibilitychange", pauseWhenHidden);
    const letScreenSleep = keepScreenOn();

    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", pauseWhenHidden);
      letScreenSleep();
    };
  }, [playing, recording]);

  useEffect(() => {
    if (!playing || muted) return;

    sound.current = recording ? recordedSound(recording, latest.current, locale) : madeSound(locale);
    return () => {
      sound.current?.stop();
      sound.current = undefined;
    };
  }, [playing, muted, recording, locale]);

  useEffect(() => {
    if (moment) sound.current?.follow(moment);
  }, [moment]);

  useEffect(() => keepPosition(run, second), [run, second]);

  function restart(): void {
    latest.current = 0;
    setPosition(0);
    setPlaying(false);
  }

  return { position, moment, playing, setPlaying, restart };
}
