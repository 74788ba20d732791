import { HOUR } from "../../common/time.js";
import type { CrisisPath, Topic } from "../../understanding/vocabulary.js";
import type { Situation } from "../content.js";
import { type Context, hasCue, isCoolingDown, lately, type TurnContext } from "../context.js";
import { crisisOf } from "../crisis/crisis.js";
import { listenFor } from "../engine/tasks.js";
import { DIALOGUE, type Subject, taskOf } from "../state.js";

/** What the talk is about, carried from turn to turn. */

const SUBJECT_LASTS = 2 * HOUR;
const SADNESS_LINGERS = HOUR;
const SITUATIONS_KEPT = 4;
const TURNS_BEFORE_A_SUGGESTION = 4;
const TURNS_BEFORE_A_FITTING_ONE = 2;

/** Where someone may be hurt by another, or may hurt one, words about a "quarrel" would make light of it. */
const OWN_PAIN: CrisisPath[] = ["unclear", "suicide", "past_attempt", "self_injury"];

export function wasLatelySad({ state, now }: Context): boolean {
  return state.troubledAt !== null && now - state.troubledAt < SADNESS_LINGERS;
}

/** A cheerful reply is given only when nothing lately was sad. */
export function mayBeGlad(context: Context): boolean {
  const { state, heard } = context;
  const isCalm = heard?.understanding.polarity !== "negative" && heard?.understanding.risk.level === "L0";
  return isCalm && !wasLatelySad(context) && !lately(context, "grief") && !state.openCase && !crisisOf(state);
}

/** The situations that this message tells of and that fit the mood, the most pressing first. */
export function situationsOf(context: Context): Situation[] {
  const { heard, content, state, formsOnly } = context;
  if (!heard || heard.reading.situations.length === 0 || formsOnly) return [];

  const crisis = crisisOf(state);
  if (
    crisis &&
    (crisis.urgent || !OWN_PAIN.includes(crisis.path) || !OWN_PAIN.includes(crisis.about ?? "unclear"))
  )
    return [];

  const { polarity, topic, emotion } = heard.understanding;
  const isGrieving = lately(context, "grief") || (lately(context, "death") && topic === null);
  const isPlainlyGlad = polarity === "positive" && emotion.intensity !== "low";

  return content.situations.filter(({ id, grieving, inGrief, glad, offers, starts }) => {
    // To the bereaved, an illness or a longing is about the dead. Only what may need help at once is still met.
    const fitsGrief = !lately(context, "grief") || inGrief || Boolean(offers ?? starts);
    const fitsMood = fitsGrief && (glad ? mayBeGlad(context) : !isPlainlyGlad);
    return heard.reading.situations.includes(id) && (grieving ? isGrieving : fitsMood);
  });
}

/** What the talk was about before this message, unless that was long ago. */
export function recentSubject({ state, now }: Context): Subject | null {
  return state.subject && now - state.subject.at < SUBJECT_LASTS ? state.subject : null;
}

/** The situations that the talk has been about, those that lead first. */
export function earlierSituations(context: Context): Situation[] {
  return (recentSubject(context)?.situations ?? [])
    .flatMap((id) => context.content.situations.filter((situation) => situation.id === id))
    .toSorted((a, b) => Number(b.leads) - Number(a.leads));
}

/** A topic that is only mentioned on the way, as in "and I still have to go to work", changes no subject. */
export function topicDweltOn({ heard }: Context): Topic | undefined {
  const { topic, polarity, intent } = heard?.understanding ?? {};
  return polarity === "negative" || intent?.type !== "chat" ? (topic ?? undefined) : undefined;
}

export function topicOfTalk(context: Context): Topic | undefined {
  return (
    topicDweltOn(context) ?? recentSubject(context)?.topic ?? context.heard?.understanding.topic ?? undefined
  );
}

/** One next step is offered, and then none for a while, so that it never becomes pushing. */
export function isTimeToSuggest(context: Context): boolean {
  const { state, heard } = context;
  const isDue =
    state.talkTurns >= (heard?.reading.helpful ? TURNS_BEFORE_A_FITTING_ONE : TURNS_BEFORE_A_SUGGESTION) ||
    heard?.understanding.fusion?.adjustment === "help_sooner";
  const isAsking = hasCue(context, "question");
  const isUnwell = lately(context, "sent_to_doctor") || lately(context, "unsettled");
  const wantsToBeHeard =
    taskOf(state, DIALOGUE.listening) || earlierSituations(context).some(({ leads }) => leads);

  return isDue && !isAsking && !isUnwell && !wantsToBeHeard && !isCoolingDown(context, "suggestion");
}

export function noteGrief(context: TurnContext): void {
  const { state, now, heard } = context;
  const isTold = heard.understanding.topic === "grief";
  const isRecalled = lately(context, "death") && situationsOf(context).some(({ grieving }) => grieving);
  if (!isTold && !isRecalled) return;

  if (isTold) state.happened.death = now;
  state.happened.grief = now;
  listenFor(context, SUBJECT_LASTS);
}

export function rememberSubject(context: TurnContext): void {
  const { topic } = context.heard.understanding;
  const told = situationsOf(context).map(({ id }) => id);
  if (!topic && told.length === 0) return;

  context.state.subject = {
    situations: [...new Set([...told, ...(recentSubject(context)?.situations ?? [])])].slice(
      0,
      SITUATIONS_KEPT,
    ),
    topic: topicOfTalk(context),
    at: context.now,
  };
}
