import type { Exercise } from "../conversation/thread.js";
import { recall, remember } from "../device/storage.js";
import { lengthOf } from "./timeline.js";

/** The server knows where the person chose to stop. The device also knows where a closed tab left off. */
export function resumePosition(exercise: Exercise): number {
  const kept = recall("exercise");
  const position = Math.max(exercise.position, kept?.run === exercise.run ? kept.position : 0);

  return position < lengthOf(exercise.steps) ? position : 0;
}

export function keepPosition(run: string, position: number): void {
  remember("exercise", { run, position });
}
