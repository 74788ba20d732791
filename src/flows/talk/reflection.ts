import { MINUTE } from "../../common/time.js";
import type { TurnContext } from "../context.js";
import { hasWording, words } from "../wording/speak.js";

const LINGERS = 30 * MINUTE;

/** "And my husband does nothing" is neutral by itself, but not straight after something painful. */
export function soundsTroubled({ heard, state, now }: TurnContext): boolean {
  const { polarity, intent } = heard.understanding;
  if (polarity !== "neutral") return polarity === "negative";
  return intent.slots.symptom !== undefined || now - (state.troubledAt ?? 0) < LINGERS;
}

/** One sentence that shows what was heard, or null when nothing was recognised. */
export function reflection(context: TurnContext): { key: string; text: string } | null {
  const { intent, emotion, topic, polarity } = context.heard.understanding;
  const { symptom, trigger } = intent.slots;
  const troubled = soundsTroubled(context) || symptom !== undefined;
  const subject = trigger?.value ?? topic;

  const candidates = [
    emotion.label === "lonely" && !symptom && "reflect.emotion.lonely",
    troubled && subject && `reflect.topic.${subject}`,
    symptom && `reflect.symptom.${symptom.value}`,
    emotion.confidence >= 0.4 && `reflect.emotion.${emotion.label}`,
    !troubled && polarity !== "positive" && subject && "reflect.subject",
  ].filter((key): key is string => typeof key === "string" && hasWording(context, key));

  // The least used comes first, so that a long talk on one topic is not met with one sentence.
  const uses = (key: string): number => context.state.said[key] ?? 0;
  const [key] = candidates.toSorted((a, b) => uses(a) - uses(b));
  return key
    ? { key, text: words(context, key, { topic: subject ? words(context, `name.${subject}`) : "" }) }
    : null;
}
