import { z } from "zod";
import { HOUR, MINUTE } from "../../../common/time.js";
import {
  type Action,
  attempt,
  type Context,
  coolDown,
  defineAction,
  isCoolingDown,
  type Place,
  plainAction,
} from "../../context.js";
import { spanSchema } from "../../definitions/parts.js";
import { listenFor, stack } from "../../engine/tasks.js";
import { hasJustRun } from "../../engine/triggers.js";
import { holdsOfMessage, understoodAnswers } from "../../engine/variables.js";
import { DIALOGUE } from "../../state.js";
import { advise } from "../../talk/advice.js";
import { invite } from "../../talk/invitation.js";
import { followMove } from "../../talk/moves.js";
import { reflection } from "../../talk/reflection.js";
import { meetSituation, offerSteadying } from "../../talk/situations.js";
import { wordsOnce } from "../../wording/once.js";
import { addReply, joinSentences, say, sharedChoices, words } from "../../wording/speak.js";

/** The moves of open talk whose wording depends on what was said. */

const BETWEEN_SUGGESTIONS = 20 * MINUTE;
const BETWEEN_CHECK_INS = 12 * HOUR;

const listen = defineAction({
  settings: z.strictObject({ for: spanSchema, quietly: z.boolean().default(false) }),
  run(context, _place, settings) {
    const task = listenFor(context, settings.for);
    if (settings.quietly) task.frames[0].answers.quietly = "yes";
    return undefined;
  },
});

function suggestFlow(context: Context): boolean {
  const free = [...context.content.flows.values()].filter(
    ({ id, suggest }) => suggest && !isCoolingDown(context, `suggest:${id}`),
  );
  const flow =
    free.find(({ id }) => id === context.heard?.reading.helpful) ??
    free.find(({ suggest }) => suggest && holdsOfMessage(context, suggest.when));
  if (!flow?.suggest) return false;

  coolDown(context, `suggest:${flow.id}`, flow.suggest.cooldown);
  coolDown(context, "suggestion", BETWEEN_SUGGESTIONS);
  stack(context, DIALOGUE.flowOffer, "on_top", { flow: flow.id });

  const heardBack = reflection(context);
  if (heardBack) addReply(context, heardBack.key, heardBack.text, { model: "reword" });
  say(context, flow.suggest.key, {}, { choices: sharedChoices(context, "accept") });
  return true;
}

/** A complaint that is only likely, or that comes in the middle of a talk, is heard, and its flow is offered once. */
function offerFlow(context: Context): boolean {
  const { order, heard, locale } = context;
  const flow = context.content.flows.get((order && "flow" in order && order.flow) || "");
  if (!flow || !heard || hasJustRun(context, flow)) return false;
  if (isCoolingDown(context, "suggestion") || isCoolingDown(context, `suggest:${flow.id}`)) return false;

  coolDown(context, "suggestion", BETWEEN_SUGGESTIONS);
  coolDown(context, `suggest:${flow.id}`, flow.trigger?.cooldown ?? BETWEEN_CHECK_INS);
  stack(context, DIALOGUE.flowOffer, "on_top", { ...understoodAnswers(heard.understanding), flow: flow.id });

  const offer = words(context, "confirm.flow", { title: flow.title[locale] });
  const text = joinSentences(context, [reflection(context)?.text ?? words(context, "talk.heard"), offer]);
  addReply(context, "confirm.flow", text, { choices: sharedChoices(context, "accept") });
  return true;
}

function steady(context: Context, { frame }: Place): void {
  const { situation, flow = null } = frame.answers;
  const key = `situation.${situation}.advice`;
  offerSteadying(context, key, wordsOnce(context, key), { flow });
}

export const TALK_ACTIONS: Record<string, Action> = {
  listen,
  invite: plainAction(invite),
  steady: plainAction(steady),
  give_advice: attempt("nothing_fits", advise),
  meet_situation: attempt("nothing_new", meetSituation),
  follow_move: attempt("nothing_fits", followMove),
  offer_flow: attempt("just_offered", offerFlow),
  suggest_flow: attempt("nothing_fits", suggestFlow),
  count_turn: plainAction(({ state }) => Object.assign(state, { talkTurns: state.talkTurns + 1 })),
  note_check_in: plainAction((context) => coolDown(context, "check_in", BETWEEN_CHECK_INS)),
};
