import { HOUR } from "../../common/time.js";
import type { Cue } from "../../understanding/vocabulary.js";
import { type Context, coolDown, hasCue, isCoolingDown, type TurnContext } from "../context.js";
import { COOLDOWNS } from "../engine/cooldowns.js";
import { judgeWith, understoodAnswers } from "../engine/variables.js";
import { addReply, joinSentences, say, sharedChoices, words } from "../wording/speak.js";
import { reflection, soundsTroubled } from "./reflection.js";

/** Talk that belongs to no task. */

const TURNS_BEFORE_A_SUGGESTION = 3;
const BETWEEN_SUGGESTIONS = HOUR / 3;
const BETWEEN_CHECK_INS = 12 * HOUR;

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
    ["suggestion", COOLDOWNS.listening, COOLDOWNS.medical, COOLDOWNS.unsettled].some((name) =>
      isCoolingDown(context, name),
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

function listen(context: TurnContext): void {
  const { polarity, intent, topic } = context.heard.understanding;
  const isTroubled = soundsTroubled(context);
  const heardBack = reflection(context);

  if (intent.type === "help_request" && (topic || isTroubled)) {
    addReply(
      context,
      "talk.what_to_do",
      joinSentences(context, [isTroubled ? (heardBack?.text ?? "") : "", words(context, "talk.what_to_do")]),
      { model: "answer" },
    );
    return;
  }

  if (intent.type === "help_request" || (hasCue(context, "question") && !heardBack)) {
    const text = joinSentences(context, [heardBack?.text ?? "", words(context, "talk.no_answer")]);
    addReply(context, "talk.no_answer", text, { choices: sharedChoices(context, "menu"), model: "answer" });
    return;
  }

  const mood = isTroubled ? "negative" : polarity;
  const invitation = `talk.invite.${mood}`;
  addReply(
    context,
    heardBack?.key ?? invitation,
    joinSentences(context, [heardBack?.text ?? "", words(context, invitation)]),
    { model: "answer" },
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

  // Grief is not a problem to be worked on.
  if (understanding.topic === "grief") coolDown(context, COOLDOWNS.listening, HOUR);

  if (understanding.fusion?.adjustment === "check_in" && !isCoolingDown(context, "check_in")) {
    coolDown(context, "check_in", BETWEEN_CHECK_INS);
    say(context, "talk.check_in");
  } else if (hasCue(context, "just_talk") && !saysMore) {
    say(context, "talk.open");
  } else if (courtesy && !saysMore) say(context, `talk.${courtesy}`);
  else if (hasCue(context, "greeting") && !saysMore) greet(context);
  else if (context.formsOnly || !percept.text) showMenu(context, "talk.menu");
  else if (!suggest(context)) listen(context);
}
