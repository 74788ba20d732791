import { STANCES, type Stance } from "../content.js";
import { hasCue, type TurnContext } from "../context.js";
import { noteForStaff } from "../engine/levels.js";
import type { Crisis } from "../state.js";
import { say } from "../wording/speak.js";
import { ask, askNext, crisisKey, giveResources, offerNextSteps } from "./asking.js";

/** How the dialogue adapts to "I won't call", "I was joking", "don't tell anyone" and the like. */

export function stanceOf(context: TurnContext): Stance | null {
  const { percept, understanding } = context.heard;
  const text = percept.text?.normalised ?? "";
  const stance = STANCES.find((name) => context.content.stances[name].test(text));

  if (stance) return stance;
  if (understanding.risk.evidence.some(({ kind }) => kind === "retraction")) return "retracts";
  return hasCue(context, "impatient", "pause", "cancel", "skip", "just_talk") ? "declines_to_say" : null;
}

function carryOn(context: TurnContext, crisis: Crisis): void {
  if (crisis.question === null) return;

  crisis.misses += 1;
  if (crisis.misses > 1) crisis.settled.push(crisis.question);
  askNext(context, crisis);
}

function meetDeclining(context: TurnContext, crisis: Crisis): void {
  const skipsOne = crisis.question !== null && hasCue(context, "skip");
  if (crisis.question) crisis.settled.push(crisis.question);

  if (crisis.path === "unclear") {
    // The question stays unanswered, so its timer runs on.
    context.state.crisis = null;
    say(context, "crisis.unclear.declined");
    giveResources(context, crisis, false);
  } else if (skipsOne) {
    say(context, "repair.skipped");
    askNext(context, crisis);
  } else {
    offerNextSteps(context, crisis, "declined");
  }
}

/** Taking it back is noted and closes nothing. One direct question decides how the talk goes on. */
function meetRetraction(context: TurnContext, crisis: Crisis): void {
  noteForStaff(context, { kind: "retraction", words: context.heard.percept.text?.raw });
  crisis.retracting = context.state.openCase !== null;
  say(context, "crisis.retracts");
  ask(context, crisis, "thoughts");
}

export function meetStance(context: TurnContext, crisis: Crisis, stance: Stance): void {
  const words = context.heard.percept.text?.raw;
  const { openCase } = context.state;

  if (stance === "declines_to_say") {
    meetDeclining(context, crisis);
    return;
  }
  if (stance === "retracts") {
    meetRetraction(context, crisis);
    return;
  }

  if (stance === "refuses_hotline") noteForStaff(context, { kind: "refused_hotline", words });
  if (stance === "wants_secrecy") noteForStaff(context, { kind: "asked_secrecy", words });
  if (stance === "contact_unsafe") {
    noteForStaff(context, { kind: "contact_unsafe" });
    context.effects.push({ type: "details", details: { contactUnsafe: true } });
  }

  const part = stance === "wants_secrecy" && !openCase ? "wants_secrecy_before" : stance;
  const offersPlan =
    (stance === "refuses_hotline" || stance === "feels_safer") && crisis.path !== "third_party";
  say(
    context,
    crisisKey(context, crisis, part),
    {},
    { attachment: offersPlan ? { type: "safety_plan" } : undefined },
  );

  if (stance === "feels_safer" && crisis.question === null) {
    context.state.crisis = null;
  }
  carryOn(context, crisis);
}
