import type { Foundation } from "../foundation/foundation.js";
import { nextWorkingHours } from "./cases/deadlines.js";
import { casesOf, note, raise } from "./cases/intake.js";
import type { DutyContext } from "./context.js";
import { rememberAddress } from "./links.js";
import type { ChannelKind } from "./paging/channel.js";
import type { DutyPort, TellPerson } from "./port.js";
import type { Span } from "./rota/shifts.js";

export interface DutyOptions {
  foundation: Foundation;
  timeZone: string;
  tell: TellPerson;
  channels?: Record<string, ChannelKind>;
}

export interface Duty extends DutyPort {
  nextWorkingHours(): Span;
  sweep(): Promise<void>;
  startUpNotices(address: string): Promise<string[]>;
  removeClosedBefore(cutoff: number): Promise<number>;
}

export function createDuty({ foundation, timeZone, tell }: DutyOptions): Duty {
  const context: DutyContext = {
    ...foundation,
    settings: foundation.config.duty,
    timeZone,
    tell,
    channels: [],
  };
  return {
    canPage: false,
    raise: (trx, person, signal) => raise(context, trx, person, signal),
    note: (trx, person, noted) => note(context, trx, person, noted),
    casesOf,
    notifyPerson: async () => {},
    nextWorkingHours: () => nextWorkingHours(context),
    sweep: async () => {},
    startUpNotices: (address) => rememberAddress(context, address).then(() => []),
    removeClosedBefore: async () => 0,
  };
}
