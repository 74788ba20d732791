import { type Context, lately } from "../context.js";
import { DIALOGUE, taskOf } from "../state.js";
import { isUnsaid, wordsOnce } from "../wording/once.js";
import { addReply, joinSentences, words } from "../wording/speak.js";
import { isTopicMisleading, reflection, type Tone, toneOf } from "./reflection.js";
import { earlierSituations, recentSubject, topicDweltOn, topicOfTalk, wasLatelySad } from "./subject.js";

/** Says back what was recognised, and invites the person to go on. */

const UNSEARCHING = ["talk.invite.positive", "talk.invite.neutral", "talk.invite.quiet"];

/** They have asked not to be questioned. Only a question about safety is still put. */
export function wantsNoQuestions({ state }: Pick<Context, "state">): boolean {
  return taskOf(state, DIALOGUE.listening)?.frames[0].answers.quietly === "yes";
}

/** A situation says more than its topic does: someone whose wife minds their drinking is not asked about the marriage. */
function subjectKey(context: Context): string {
  if (lately(context, "grief")) return "talk.ask.grief";

  const [latest] = earlierSituations(context);
  if (!latest || (topicDweltOn(context) && !isTopicMisleading(context)))
    return `talk.ask.${topicOfTalk(context)}`;
  return latest.offers || latest.starts ? "" : `situation.${latest.id}.ask`;
}

/** A question on the subject while there is one left, and then one that fits any. */
function invitationKey(context: Context, tone: Tone): string {
  if (tone === "glad" || (tone === "neutral" && lately(context, "good_news")))
    return isUnsaid(context, "talk.invite.positive") ? "talk.invite.positive" : "talk.invite.neutral";
  if (wantsNoQuestions(context)) return "talk.invite.quiet";

  const earlier = recentSubject(context);
  const wasTroubled = earlier !== null && (earlier.situations.length > 0 || wasLatelySad(context));
  if (tone === "neutral" && !wasTroubled) return "talk.invite.neutral";

  const keys = [subjectKey(context), "talk.invite.negative"];
  return keys.find((key) => isUnsaid(context, key)) ?? "talk.invite.neutral";
}

export function invite(context: Context): void {
  const tone = toneOf(context);
  if (tone !== "neutral") context.state.happened.good_news = tone === "glad" ? context.now : undefined;

  const heardBack = reflection(context);
  const key = invitationKey(context, tone);

  // One question straight after another, with no word between, feels like a form.
  const standsAlone = UNSEARCHING.includes(key) && isUnsaid(context, key);
  const opening = heardBack?.text ?? (standsAlone ? "" : words(context, "talk.heard"));
  addReply(context, heardBack?.key ?? key, joinSentences(context, [opening, wordsOnce(context, key)]), {
    model: "answer",
  });
}
