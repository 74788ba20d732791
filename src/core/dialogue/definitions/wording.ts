import { z } from "zod";
import { phraseSchema } from "./parts.js";

export const wordingFileSchema = z.record(z.string(), phraseSchema);

export const situationsFileSchema = z.record(
  z.string(),
  z.strictObject({
    leads: z.boolean().default(false),
    grieving: z.boolean().default(false),
    inGrief: z.boolean().default(false),
    glad: z.boolean().default(false),
    starts: z.string().optional(),
    offers: z.string().optional(),
  }),
);
