import { createDuty, type Duty } from "../duty/duty.js";
import type { Foundation } from "../foundation/foundation.js";
import { loadRegion } from "../resources/hotlines.js";

/** The duty side for a command, which has no conversations to speak into. */
export function silentDuty(foundation: Foundation): Duty {
  const { timeZone, region } = foundation.config;
  const tell = (): Promise<void> => Promise.reject(new Error("A command cannot speak to a person."));
  return createDuty({ foundation, timeZone: timeZone ?? loadRegion(region).timeZone, tell });
}
