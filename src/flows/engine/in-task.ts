import { MINUTE } from "../../common/time.js";
import { findStep, targetsOf } from "../compile/graph.js";
import type { Flow, Step } from "../content.js";
import { coolDown, hasCue, type TurnContext } from "../context.js";
import { executorOf } from "../executors/index.js";
import type { Task } from "../state.js";
import { reflection } from "../talk/reflection.js";
import { addReply, say } from "../wording/speak.js";
import { COOLDOWNS } from "./cooldowns.js";
import { finishCorrection } from "./corrections.js";
import type { Hearing, Position } from "./executor.js";
import { readAmong } from "./questions.js";
import { askAgain, repair, skip } from "./repairs.js";
import { advance, offerToResume, promptTask } from "./runner.js";
import { isOptional, pauseTask, positionOf, touch, waitingStep } from "./tasks.js";
import { matchTrigger } from "./triggers.js";
import { understoodAnswers } from "./variables.js";

/** A message that comes while a task is waiting for one. */

export const AWAY = 10 * MINUTE;
const AGITATION = 20 * MINUTE;

/** Takes what a message says in passing. A scale takes nothing, since its answers are never inferred. */
function absorbSlots(context: TurnContext, { flow, frame }: Position, step: Step): boolean {
  if (context.content.scales.has(flow.id)) return false;

  const offered = Object.entries(understoodAnswers(context.heard.understanding));
  const fresh = offered.filter(
    ([slot]) => frame.answers[slot] === undefined && !(step.kind === "ask" && step.slot === slot),
  );
  Object.assign(frame.answers, Object.fromEntries(fresh));
  return fresh.some(([slot]) => slot !== "topic");
}

function acceptAnswer(context: TurnContext, position: Position, step: Step, event: string): void {
  const { task, frame } = position;
  const { intent } = context.heard.understanding;

  if (intent.type !== "risk_disclosure") intent.type = "task_response";
  absorbSlots(context, position, step);
  context.state.finishedScale = null;
  task.followUp = undefined;
  touch(context, task);

  if (step.kind === "ask" && frame.correcting) finishCorrection(context, task, step);
  else advance(context, task, step, event);
}

function askWhichIsMeant(context: TurnContext, task: Task, step: Step, candidates: string[]): void {
  const labels =
    step.kind === "ask"
      ? step.choices
          .filter(({ value }) => candidates.includes(value))
          .map(({ label }) => label[context.locale])
      : [];
  const [first = "", second = ""] = labels;

  task.misses += 1;
  if (labels.length === 2) say(context, "repair.which", { first, second });
  else say(context, task.misses > 2 ? "repair.unclear_again" : "repair.unclear");

  touch(context, task);
  promptTask(context, task);
}

/** The first aside is heard and the question put again. A second means that they would rather talk. */
function meetSideTopic(context: TurnContext, position: Position, step: Step): boolean {
  const { task } = position;
  const { emotion } = context.heard.understanding;
  const toldMore = absorbSlots(context, position, step);

  if (position.flow.needsCalm && emotion.label === "angry" && emotion.intensity === "high")
    coolDown(context, COOLDOWNS.unsettled, AGITATION);

  if (task.misses > 0 && !toldMore) {
    pauseTask(context, task, "asked");
    if (position.flow.needsCalm) say(context, "repair.talk_first");
    return false;
  }

  task.misses += toldMore ? 0 : 1;
  const heard = reflection(context);
  if (heard) addReply(context, heard.key, heard.text);
  else say(context, toldMore ? "repair.noted" : "repair.unclear");

  touch(context, task);
  promptTask(context, task);
  return true;
}

/** An offer or a follow-up holds nobody: it is put again only to someone who is trying to answer it. */
function meetAtOffer(context: TurnContext, task: Task, step: Step, hearing: Hearing): boolean {
  if (hearing.status === "unclear" && task.misses === 0)
    askWhichIsMeant(context, task, step, hearing.candidates);
  else if (task.followUp && hasCue(context, "greeting")) askAgain(context, task, "talk.welcome_back");
  else pauseTask(context, task, "interrupted");

  return task.status === "active";
}

function meetAfterAbsence(context: TurnContext, task: Task): boolean {
  pauseTask(context, task, "interrupted");
  if (matchTrigger(context)) return false;

  const heard = reflection(context);
  if (heard) addReply(context, heard.key, heard.text);
  offerToResume(context, task);
  return true;
}

/** "I don't know" is as far as a question in talk should go. On a scale it is asked about, since a gap costs the score. */
function cannotSay(context: TurnContext, { flow }: Position): boolean {
  return !context.content.scales.has(flow.id) && readAmong(context, "cannot_say") === "unsure";
}

function meetNonAnswer(context: TurnContext, position: Position, step: Step, hearing: Hearing): boolean {
  const { task } = position;
  const wasAway = context.now - task.touchedAt >= AWAY;

  if (hearing.status === "stale") askAgain(context, task, "repair.stale");
  else if (wasAway && !isOptional(context, task) && context.heard.percept.choice !== "@resume")
    return meetAfterAbsence(context, task);
  else if (hasCue(context, "resume")) askAgain(context, task, "repair.repeat");
  else if (isOptional(context, task)) return meetAtOffer(context, task, step, hearing);
  else if (cannotSay(context, position)) skip(context, task, step);
  else if (hearing.status === "unclear") askWhichIsMeant(context, task, step, hearing.candidates);
  else return meetSideTopic(context, position, step);

  return true;
}

/** "Not now" to an offer is its answer, where anywhere else it would pause or cancel the task. */
function declinesOffer(context: TurnContext, step: Step): boolean {
  if (step.kind !== "ask" || !step.offer || !step.choices.some(({ value }) => value === "no")) return false;
  if (hasCue(context, "just_talk", "impatient", "correct") || !context.heard.percept.text) return false;
  return hasCue(context, "pause", "cancel");
}

/** "Let's do the exercise" answers the offer of that exercise, but "what is a panic attack?" answers nothing. */
function mayBeAnswer(context: TurnContext, { flow }: Position, step: Step, requested: Flow): boolean {
  if (step.kind !== "ask" || requested.aside) return false;
  if (step.type === "text" || step.type === "schedule")
    return context.heard.understanding.intent.type === "help_request";

  return targetsOf(flow, step).some((target) => {
    const next = findStep(flow, target);
    return next?.kind === "call" && next.flow === requested.id;
  });
}

function hear(context: TurnContext, position: Position, step: Step): Hearing {
  if (context.heard.stale) return { status: "stale" };
  if (context.heard.percept.choice?.startsWith("@")) return { status: "unrelated" };
  return executorOf(step).hear?.(context, position, step) ?? { status: "unrelated" };
}

/** Returns false when the task has stepped aside, and the message is still to be answered. */
export function continueTask(context: TurnContext, task: Task): boolean {
  const position = positionOf(context, task);
  const step = waitingStep(position);
  if (!step) return false;

  if (step.kind === "ask" && declinesOffer(context, step)) {
    position.frame.answers[step.slot] = "no";
    acceptAnswer(context, position, step, "no");
    return true;
  }
  if (repair(context, task)) return true;

  const request = matchTrigger(context);
  const asksForOther =
    request?.requested === true && !task.frames.some(({ flow }) => flow === request.flow.id);
  if (asksForOther && !mayBeAnswer(context, position, step, request.flow)) return false;

  const hearing = hear(context, position, step);
  if (hearing.status === "answered") acceptAnswer(context, position, step, hearing.event);
  else if (hearing.status === "handled") touch(context, task);
  else return !asksForOther && meetNonAnswer(context, position, step, hearing);
  return true;
}
