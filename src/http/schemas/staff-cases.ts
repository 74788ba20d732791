import { z } from "zod";
import { AWAITED, CASE_STATES } from "../../core/case/standing.js";
import { localised } from "../../core/common/schemas.js";
import { CASE_REASONS, CASE_STATUSES, TIERS, URGENCIES } from "../../core/dialogue/handover.js";
import { messageSchema } from "../../core/dialogue/message.js";
import type { Summary } from "../../core/dialogue/records.js";
import type { Understanding } from "../../core/understanding/understanding.js";
import { LEVELS, RISK_KINDS } from "../../core/understanding/vocabulary.js";
import { caseEventSchema, colleagueSchema } from "../../service/duty/cases/timeline.js";
import { CALL_RESULTS, CALL_TARGETS, OUTCOMES, REFERRAL_TARGETS } from "../../service/duty/vocabulary.js";
import { chartsSchema, followUpSchema, safetyPlanSchema } from "./person.js";
import { nameSchema } from "./sign-in.js";

const time = z.iso.datetime();
const prose = z
  .string()
  .trim()
  .max(20_000)
  .overwrite((written) => written.toWellFormed().replaceAll("\0", "\uFFFD"));
const text = prose.min(1);
const note = prose.optional();
const key = z.string().max(200).optional().describe("Sent again with the same key, it changes nothing.");

export const queueItemSchema = z.object({
  id: z.string(),
  code: z.string(),
  drill: z.boolean().describe("A test page. Claiming it is all there is to do."),
  level: z.enum(LEVELS),
  urgency: z.enum(URGENCIES),
  state: z.enum(CASE_STATES),
  holder: colleagueSchema.nullable(),
  offeredTo: colleagueSchema.nullable().describe("Who has yet to accept a hand-over, by claiming the case."),
  claimable: z
    .boolean()
    .describe("Any counsellor may claim it: it has no holder, or the rota was paged for it."),
  awaits: z.enum(AWAITED).nullable().describe("What `dueAt` waits for. Null once it is closed."),
  waitingSince: time.nullable().describe("The person's first message that nobody has seen or answered."),
  rungAt: time.nullable().describe("When its holder was last rung, until they act."),
  reasons: z.array(z.enum(CASE_REASONS)),
  tier: z.enum(TIERS).describe("How far it has escalated."),
  told: z.enum(CASE_STATUSES).describe("What the person was last told."),
  openedAt: time,
  pagedAt: time.nullable().describe("It changes with each new page: sound the alarm again."),
  dueAt: time.describe("When it escalates, unless somebody acts."),
  closedAt: time.nullable(),
  outcome: z.enum(OUTCOMES).nullable(),
});
export type QueueItemView = z.output<typeof queueItemSchema>;

export const queueSchema = z.object({
  now: time.describe("The server's time, to count down from."),
  crises: z.array(queueItemSchema).describe("Unclaimed first, then by urgency and time left."),
  daytime: z.array(queueItemSchema).describe("The first 100, by need and then by how long they have waited."),
  moreCrises: z.boolean(),
  moreDaytime: z.boolean(),
  mine: z.array(queueItemSchema).describe("The cases that you hold or have been offered, from either list."),
});
export type QueueView = z.output<typeof queueSchema>;

export const caseListQuerySchema = z.object({
  list: z.enum(["crises", "daytime", "closed"]),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});
export const caseListSchema = z.object({ cases: z.array(queueItemSchema), more: z.boolean() });
export type CaseListView = z.output<typeof caseListSchema>;

export const timelineEntrySchema = z.object({ seq: z.number(), at: time, event: caseEventSchema });

export const caseMessageSchema = messageSchema.extend({
  delivery: z
    .enum(["channel", "next_turn", "held", "pending"])
    .optional()
    .describe("How it reached a person who writes through an integration, if it has."),
});
export type CaseMessageView = z.output<typeof caseMessageSchema>;

const titled = z.object({ id: z.string(), title: localised(z.string()) });

export const resultSchema = z.object({
  scale: z.string(),
  title: localised(z.string()),
  at: time,
  total: z.number().nullable(),
  prorated: z.boolean(),
  subscales: z.array(titled.extend({ score: z.number().nullable() })),
  flags: z.array(titled),
});
export type ResultView = z.output<typeof resultSchema>;

const personSchema = z.object({
  integration: z.string().nullable().describe("Null when they use Careloop's own page."),
  locale: z.string(),
  timeZone: z.string(),
  age: z.number().optional(),
  occupation: z.string().optional(),
  charts: chartsSchema,
  results: z.array(resultSchema).describe("Of scales, the newest first."),
  safetyPlan: safetyPlanSchema.nullable(),
  followUps: z.array(followUpSchema),
  summaries: z.array(z.custom<Summary>().meta({ type: "object" })),
  trace: z.array(
    z.object({
      seq: z.number().describe("The message that it is about."),
      at: time,
      understanding: z.custom<Understanding>().meta({ type: "object" }),
    }),
  ),
  earlierCases: z.array(z.object({ level: z.enum(LEVELS), openedAt: time })),
});

export const caseSchema = queueItemSchema.extend({
  now: time,
  kinds: z.array(z.enum(RISK_KINDS)),
  minor: z.boolean().describe("It outlasts the case's closing and the person's erasure."),
  erased: z.boolean().describe("The person erased their account, so the chat is gone and cannot be joined."),
  contact: z
    .object({
      hasName: z.literal(true).optional(),
      hasCallbackNumber: z.boolean(),
      hasEmergencyContact: z.boolean(),
      doNotContact: z.boolean(),
    })
    .describe("What a reveal would show."),
  timeline: z
    .array(timelineEntrySchema)
    .describe("Past 500 entries `seq` jumps, and only the export has them all."),
  messages: z
    .array(caseMessageSchema)
    .describe("The newest page, oldest first. Empty once the case is closed."),
  person: personSchema
    .nullable()
    .describe("Null for a drill, after an erasure, and once the case is closed."),
});
export type CaseView = z.output<typeof caseSchema>;

export const incidentSchema = caseSchema.omit({ person: true, now: true }).extend({
  exportedAt: time,
  exportedBy: colleagueSchema,
  messages: z.array(caseMessageSchema).describe("From an hour before the case opened until it closed."),
});
export type IncidentView = z.output<typeof incidentSchema>;

export const contactSchema = z.object({
  signedInAs: nameSchema.optional().describe("Absent for someone who is anonymous."),
  callbackNumber: z.string().nullable(),
  emergencyContact: z
    .object({
      name: z.string(),
      relation: z.string().optional(),
      phone: z.string().nullable().describe("Withheld when they are not to be contacted."),
      doNotContact: z.boolean(),
    })
    .nullable(),
});
export type ContactView = z.output<typeof contactSchema>;

/** The body of each action, by the last part of its path. */
export const caseActionSchemas = {
  messages: z.object({ text, key }),
  notes: z.object({ text, key }),
  hold: z.object({ minutes: z.number().int().min(1).max(1440), note, key }),
  "hand-over": z.object({
    to: z.uuid().describe("A colleague's id. Your own takes a hand-over back."),
    note,
    key,
  }),
  release: z.object({ note, key }),
  calls: z.object({ to: z.enum(CALL_TARGETS), result: z.enum(CALL_RESULTS), note, key }),
  referrals: z.object({ to: z.enum(REFERRAL_TARGETS), note, key }),
  close: z.object({ outcome: z.enum(OUTCOMES), note, key }),
  reveal: z.object({ reason: z.string().trim().min(2).max(1000) }),
};
export type CaseActionBodies = {
  [Name in keyof typeof caseActionSchemas]: z.input<(typeof caseActionSchemas)[Name]>;
};
