import { z } from "zod";
import { localeSchema, periodDateSchema } from "../../core/common/schemas.js";
import { TIERS } from "../../core/dialogue/handover.js";
import { LEVELS } from "../../core/understanding/vocabulary.js";
import { colleagueSchema } from "../../service/duty/cases/timeline.js";
import { reportSchema } from "../../service/duty/reports/figures.js";
import { shiftSchema } from "../../service/duty/rota/shifts.js";
import { DELIVERY_STATUSES, WARNINGS } from "../../service/duty/vocabulary.js";

export type { Colleague } from "../../service/duty/cases/timeline.js";
export type { Shift } from "../../service/duty/rota/shifts.js";

const time = z.iso.datetime();
const tier = z.enum(TIERS);

/** How the last attempt went. A null fault means that it worked. */
const lastTrySchema = z.object({ at: time, fault: z.string().nullable() }).nullable();

export const dutyStatusSchema = z.object({
  now: time,
  warnings: z.array(z.enum(WARNINGS)).describe("The gravest first. Show no_channel loudly."),
  channels: z.array(z.object({ name: z.string(), kind: z.string(), lastTry: lastTrySchema })),
  heartbeat: z.object({ lastTry: lastTrySchema }).nullable().describe("Null when none is set."),
  onDuty: z.array(
    z.object({ tier, staff: z.array(colleagueSchema.extend({ mobile: z.string().optional() })) }),
  ),
});
export type DutyStatusView = z.output<typeof dutyStatusSchema>;

export const rotaChangeSchema = z.object({
  version: z.number().int().describe("The version that was read, so that nobody's edit is overwritten."),
  shifts: z.array(shiftSchema).max(2000),
});

export const rotaSchema = rotaChangeSchema.extend({
  timeZone: z.string(),
  staff: z.array(colleagueSchema.extend({ takesCases: z.boolean() })),
  cover: z
    .array(z.object({ tier, from: time, until: time, staffIds: z.array(z.string()) }))
    .describe("The next 14 days for each tier. A stretch with no staff is a gap."),
});
export type RotaView = z.output<typeof rotaSchema>;

export const newDrillSchema = z.object({
  level: z.enum(["L2", "L3"]).default("L3").describe("Whose time limits it escalates by."),
});

export const drillSchema = z.object({
  id: z.string(),
  code: z.string(),
  level: z.enum(LEVELS),
  status: z.enum(["waiting", "claimed", "expired"]),
  startedAt: time,
  startedBy: z.string(),
  claimedAt: time.nullable(),
  claimedBy: z.string().nullable(),
  channels: z.array(
    z.object({
      name: z.string(),
      status: z.enum(DELIVERY_STATUSES),
      sentAt: time.nullable(),
      fault: z.string().nullable(),
    }),
  ),
});
export type DrillView = z.output<typeof drillSchema>;

export const reportQuerySchema = z.object({
  from: periodDateSchema.optional().describe("The first day, in the centre's time zone."),
  to: periodDateSchema.optional().describe("The last day. Today by default."),
  days: z.coerce.number().int().min(1).max(1830).default(30).describe("The length, when there is no `from`."),
  locale: localeSchema.optional().describe("The language of the tables. The centre's by default."),
});

const cell = z.union([z.string(), z.number(), z.null()]);

export const reportViewSchema = reportSchema.extend({
  locale: localeSchema,
  note: z.string().describe("How to read the figures."),
  tables: z
    .array(z.object({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(cell)) }))
    .describe("The same figures in words."),
});
export type ReportView = z.output<typeof reportViewSchema>;
