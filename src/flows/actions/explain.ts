import { z } from "zod";
import { type Context, defineAction } from "../context.js";
import { bandOf, scoreRange } from "../scoring.js";
import { firstKey, hotlinesAttachment, say } from "../wording/speak.js";

function explainLastScore(context: Context): void {
  const last = context.scores.findLast(({ total }) => total !== null);
  const scale = last && context.content.scales.get(last.scale);
  if (!scale || last.total === null) return;

  say(context, "scale.last_score", {
    title: scale.title[context.locale],
    total: last.total,
    max: scoreRange(scale).max,
  });
  const band = bandOf(scale, last.total);
  if (band) say(context, `${scale.id}.${band.id}`);
}

/** Gives the approved answer to the question in the `question` slot. */
export const explain = defineAction({
  settings: z.strictObject({}),
  run(context, { frame }) {
    const { question } = frame.answers;
    const attachment = question === "hotlines" ? hotlinesAttachment(context) : undefined;

    say(context, firstKey(context, `explain.${question}`, "talk.no_answer"), {}, { attachment });
    if (question === "score_meaning") explainLastScore(context);
    return undefined;
  },
});
