import { z } from "zod";

export const llmSettings = z.strictObject({
  baseUrl: z.url(),
  model: z.string(),
  apiKey: z.string().optional(),
});
export type LlmSettings = z.output<typeof llmSettings>;
