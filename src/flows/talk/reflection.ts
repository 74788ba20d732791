import { MINUTE } from "../../common/time.js";
import { isCoolingDown, type TurnContext } from "../context.js";
import { COOLDOWNS } from "../engine/cooldowns.js";
import { hasWording, words } from "../wording/speak.js";

const LINGERS = 30 * MINUTE;
const FAINT = 0.25;
const SURE_ENOUGH = 0.4;

/** Congratulating someone who is hurting does far more harm than missing their good news. */
const SURE_OF_JOY = 0.75;

export type Tone = "troubled" | "neutral" | "glad";

export function toneOf(context: TurnContext): Tone {
  const { polarity, intent, emotion, topic, risk } = context.heard.understanding;
  const isPlainlyNegative = polarity === "negative" && emotion.confidence >= FAINT;
  const isGrieving = topic === "grief" || isCoolingDown(context, COOLDOWNS.grief);
  if (isPlainlyNegative || intent.slots.symptom || isGrieving) return "troubled";

  // "And my husband does nothing" is neutral by itself, but not straight after something painful.
  const lingers = context.now - (context.state.troubledAt ?? 0) < LINGERS;
  if (polarity !== "positive") return lingers && topic ? "troubled" : "neutral";

  return emotion.confidence >= SURE_OF_JOY && risk.level === "L0" && !context.state.openCase
    ? "glad"
    : "neutral";
}

/** One sentence that shows what was heard, or null when nothing was recognised. */
export function reflection(context: TurnContext): { key: string; text: string } | null {
  const { intent, emotion, topic, polarity } = context.heard.understanding;
  const { symptom, trigger } = intent.slots;
  const tone = toneOf(context);

  // To someone who is grieving, "the kids" and "at home" are about their loss.
  const named = trigger?.value ?? topic;
  const subject = named && isCoolingDown(context, COOLDOWNS.grief) ? "grief" : named;
  const showsEmotion = polarity === "positive" ? tone === "glad" : emotion.confidence >= SURE_ENOUGH;

  const candidates = [
    emotion.label === "lonely" && !symptom && "reflect.emotion.lonely",
    tone === "troubled" && subject && `reflect.topic.${subject}`,
    symptom && `reflect.symptom.${symptom.value}`,
    showsEmotion && `reflect.emotion.${emotion.label}`,
    tone === "neutral" && subject && "reflect.subject",
  ].filter((key): key is string => typeof key === "string" && hasWording(context, key));

  // The least used comes first, so that a long talk on one topic is not met with one sentence.
  const uses = (key: string): number => context.state.said[key] ?? 0;
  const [key] = candidates.toSorted((a, b) => uses(a) - uses(b));
  return key
    ? { key, text: words(context, key, { topic: subject ? words(context, `name.${subject}`) : "" }) }
    : null;
}
