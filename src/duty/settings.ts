import { z } from "zod";

export const dutySettings = z.strictObject({
  channels: z
    .array(z.strictObject({ kind: z.string(), url: z.url(), secret: z.string().optional() }))
    .default([]),
});
export type DutySettings = z.output<typeof dutySettings>;
