import { z } from "zod";
import { STANCES } from "../content.js";
import { phraseSchema } from "./parts.js";

export const wordingFileSchema = z.record(z.string(), phraseSchema);

export const stancesFileSchema = z.record(
  z.enum([...STANCES, "affirms", "place"]),
  z.array(z.string()).min(1),
);
