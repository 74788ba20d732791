import { PitchDetector } from "pitchy";
import { resample, SPEECH_RATE } from "./audio.js";
import { FRAMES_A_SECOND, peakPower, runsOf } from "./loudness.js";
import { quantile } from "./statistics.js";

/** Pitch lives in the low harmonics. At this rate a 40 ms window is 256 samples, and most hiss is gone. */
const RATE = 6400;
const WINDOW = 256;

const LOWEST_HERTZ = 65;
const HIGHEST_HERTZ = 600;
const LEAST_CLARITY = 0.6;
const SILENCE = 10 ** (-30 / 10);
const SHORTEST_RUN = 3;
const NEIGHBOURS = 12;

export interface PitchTrack {
  /** 0 for a frame that is not voiced. */
  hertz: number[];
  /** How periodic each frame is, from 0 to 1. */
  clarity: number[];
}

/** Drops the frames that jump most of an octave from those around them, and blips too brief to be a vowel. */
function withoutSlips(hertz: number[]): number[] {
  const steady = hertz.map((value, frame) => {
    if (value === 0) return 0;
    const around = hertz.slice(Math.max(0, frame - NEIGHBOURS), frame + NEIGHBOURS + 1).filter(Boolean);
    return Math.abs(Math.log2(value / quantile(around, 0.5))) < 0.6 ? value : 0;
  });

  for (const [start, end] of runsOf(steady.map(Boolean))) {
    if (end - start < SHORTEST_RUN) steady.fill(0, start, end);
  }
  return steady;
}

/** `samples` are at the speech rate, and `powers` are their frame powers. */
export function trackPitch(samples: Float32Array, powers: number[]): PitchTrack {
  const low = resample({ samples, rate: SPEECH_RATE }, RATE);
  const detector = PitchDetector.forFloat64Array(WINDOW);
  const silence = peakPower(powers) * SILENCE;
  const hertz = powers.map(() => 0);
  const clarity = powers.map(() => 0);

  powers.forEach((power, frame) => {
    const start = (frame * RATE) / FRAMES_A_SECOND - WINDOW / 2;
    if (power <= silence || start < 0 || start + WINDOW > low.length) return;

    const [found, clear] = detector.findPitch(low.subarray(start, start + WINDOW), RATE);
    if (!(clear >= LEAST_CLARITY && found >= LOWEST_HERTZ && found <= HIGHEST_HERTZ)) return;
    hertz[frame] = found;
    clarity[frame] = clear;
  });

  return { hertz: withoutSlips(hertz), clarity };
}
