import { HOUR } from "../../common/time.js";
import type { Cue } from "../../understanding/vocabulary.js";
import { type Context, coolDown, hasCue, isCoolingDown, type TurnContext } from "../context.js";
import { COOLDOWNS } from "../engine/cooldowns.js";
import { judgeWith, understoodAnswers } from "../engine/variables.js";
import { addReply, joinSentences, say, sharedChoices, words } from "../wording/speak.js";
import { reflection, type Tone, toneOf } from "./reflection.js";

/** Talk that belongs to no task. */

const TURNS_BEFORE_A_SUGGESTION = 3;
const BETWEEN_SUGGESTIONS = HOUR / 3;
const BETWEEN_CHECK_INS = 12 * HOUR;

const INVITATIONS: Record<Tone, string> = { troubled: "negative", neutral: "neutral", glad: "positive" };
const COURTESIES: Cue[] = ["impatient", "goodbye", "thanks", "minimise", "acknowledge"];

export function showMenu(context: Context, key: string): void {
  say(context, key, {}, { choices: sharedChoices(context, "menu") });
}

function greet(context: TurnContext): void {
  const { concern } = context.state;
  const isReturning = concern !== null && context.now - concern.at > HOUR;

  if (isReturning) say(context, "talk.greeting_returning", {}, { model: "reword" });
  else showMenu(context, "talk.greeting");
}

/** Offers one next step, and then not again for a while, so that it never becomes pushing. */
function suggest(context: TurnContext): boolean {
  const { state, heard } = context;
  const isTime =
    state.talkTurns >= TURNS_BEFORE_A_SUGGESTION || heard.understanding.fusion?.adjustment === "help_sooner";
  if (
    !isTime ||
    toneOf(context) !== "troubled" ||
    hasCue(context, "question") ||
    ["suggestion", COOLDOWNS.listening, COOLDOWNS.grief, COOLDOWNS.medical, COOLDOWNS.unsettled].some(
      (name) => isCoolingDown(context, name),
    )
  )
    return false;

  const holds = judgeWith(context, understoodAnswers(heard.understanding));
  const flow = [...context.content.flows.values()].find(
    ({ id, suggest }) => suggest && !isCoolingDown(context, `suggest:${id}`) && holds(suggest.when),
  );
  if (!flow?.suggest) return false;

  coolDown(context, `suggest:${flow.id}`, flow.suggest.cooldown);
  coolDown(context, "suggestion", BETWEEN_SUGGESTIONS);
  state.offer = { kind: "start", flow: flow.id };

  const heardBack = reflection(context);
  if (heardBack) addReply(context, heardBack.key, heardBack.text, { model: "reword" });
  say(context, flow.suggest.key, {}, { choices: sharedChoices(context, "accept") });
  return true;
}

/** Which approved wording answers a question or a plea for advice that has no answer of its own. */
function answerKey(context: TurnContext, tone: Tone): string {
  const { state, now, heard } = context;
  const recent = state.concern && now - state.concern.at < HOUR ? state.concern : null;

  if (isCoolingDown(context, COOLDOWNS.grief)) return "talk.grief_question";
  if (heard.understanding.intent.type !== "help_request") return "talk.no_answer";
  if (recent?.symptom === "insomnia" && !isCoolingDown(context, "sleep_tips")) return "explain.sleep_tips";
  return tone === "troubled" || recent || heard.understanding.topic || state.troubledAt
    ? "talk.what_to_do"
    : "talk.no_answer";
}

function listen(context: TurnContext): void {
  const tone = toneOf(context);
  const heardBack = reflection(context);
  const asks =
    context.heard.understanding.intent.type === "help_request" || (hasCue(context, "question") && !heardBack);

  const key = asks ? answerKey(context, tone) : `talk.invite.${INVITATIONS[tone]}`;
  const opening = asks && tone !== "troubled" ? "" : (heardBack?.text ?? "");
  if (key === "explain.sleep_tips") coolDown(context, "sleep_tips", HOUR);

  addReply(
    context,
    asks ? key : (heardBack?.key ?? key),
    joinSentences(context, [opening, words(context, key)]),
    {
      choices: key === "talk.no_answer" ? sharedChoices(context, "menu") : undefined,
      model: "answer",
    },
  );
}

/** "Done", said to a reminder. */
function answersReminder(context: TurnContext): boolean {
  const { percept, understanding } = context.heard;
  const isBrief = /^(\p{Script=Han}{1,4}|[a-z]+( [a-z]+){0,2})\p{P}*$/u.test(percept.text?.clean ?? "");
  return (
    isBrief &&
    understanding.intent.type === "chat" &&
    understanding.emotion.intensity === "low" &&
    !hasCue(context, "greeting", "question") &&
    isCoolingDown(context, COOLDOWNS.reminderSent)
  );
}

export function talk(context: TurnContext): void {
  const { understanding, percept } = context.heard;
  const saysMore =
    understanding.intent.slots.symptom !== undefined ||
    understanding.topic !== null ||
    (percept.text?.clean.length ?? 0) > 40;
  const courtesy = COURTESIES.find((cue) => hasCue(context, cue));
  context.state.talkTurns += 1;

  if (understanding.fusion?.adjustment === "check_in" && !isCoolingDown(context, "check_in")) {
    coolDown(context, "check_in", BETWEEN_CHECK_INS);
    say(context, "talk.check_in");
  } else if (hasCue(context, "just_talk") && !saysMore) {
    say(context, "talk.open");
  } else if (answersReminder(context)) {
    coolDown(context, COOLDOWNS.reminderSent, 0);
    say(context, "agenda.reminder_done");
  } else if (courtesy && !saysMore) say(context, `talk.${courtesy}`);
  else if (hasCue(context, "greeting") && !saysMore && understanding.polarity === "neutral") greet(context);
  else if (context.formsOnly || !percept.text) showMenu(context, "talk.menu");
  else if (!suggest(context)) listen(context);
}
