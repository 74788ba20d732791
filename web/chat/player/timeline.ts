import type { Exercise } from "../conversation/thread.js";

export type Step = Exercise["steps"][number];

export interface Moment {
  index: number;
  step: Step;
  secondsLeft: number;
  /** From 0, empty lungs or loose muscles, to 1. It drives both the picture and the sound. */
  fullness: number;
}

const AT_REST = 0.35;

/** Holding keeps whatever came before it. */
const FULLNESS_AFTER = { rest: AT_REST, in: 1, out: 0, tense: 0, release: 1, hold: undefined };

/** A breath fills its whole step. The rest move quickly and then stay. */
const SECONDS_TO_MOVE = { rest: 3, tense: 1.5, release: 5, in: undefined, out: undefined, hold: undefined };

export function lengthOf(steps: Step[]): number {
  return steps.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** Where an exercise stands after so many seconds, or undefined once it is over. */
export function momentAt(steps: Step[], position: number): Moment | undefined {
  let start = 0;
  let from = AT_REST;

  for (const [index, step] of steps.entries()) {
    const to = FULLNESS_AFTER[step.motion] ?? from;
    const elapsed = position - start;

    if (elapsed < step.seconds) {
      const moving = Math.min(step.seconds, SECONDS_TO_MOVE[step.motion] ?? step.seconds);
      const eased = (1 - Math.cos(Math.PI * Math.min(1, elapsed / moving))) / 2;
      return { index, step, secondsLeft: step.seconds - elapsed, fullness: from + (to - from) * eased };
    }

    start += step.seconds;
    from = to;
  }

  return undefined;
}

export function asClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
