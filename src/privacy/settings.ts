import { z } from "zod";

const days = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().int().min(1).default(fallback);

export const privacySettings = z.strictObject({
  retention: z
    .strictObject({ chatDays: days(90), scaleDays: days(365), highRiskDays: days(1826) })
    .prefault({}),
  require: z
    .strictObject({ age: z.boolean().default(false), emergencyContact: z.boolean().default(false) })
    .prefault({}),
});
export type PrivacySettings = z.output<typeof privacySettings>;
