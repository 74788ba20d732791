import { HOUR, MINUTE } from "../../common/time.js";
import { COMMANDS } from "../../understanding/reading.js";
import { CRISIS_PATHS, REMARKS, STANCES, TOPICS } from "../../understanding/vocabulary.js";
import { scheduled } from "../agenda.js";
import type { VariableShape } from "../compile/conditions.js";
import { findStep, targetsOf } from "../compile/graph.js";
import type { Step } from "../content.js";
import { type Context, hasCue, isCoolingDown, lately, orderOf, type Place, SIGNALS } from "../context.js";
import { crisisOf, isChecking, isOminous } from "../crisis/crisis.js";
import { CRISIS_QUESTIONS } from "../handover.js";
import { isPaged } from "../state.js";
import { leadingSituation, toneOf, unheardSituation } from "../talk/reflection.js";
import { earlierSituations, isTimeToSuggest, recentSubject, situationsOf } from "../talk/subject.js";
import { roleOf } from "./questions.js";
import { isOptional, lastPausedTask, positionOf, taskConcerned, waitingStep } from "./tasks.js";
import { candidateLabels } from "./values.js";

/** What the conditions of content/dialogue can ask, beyond what any flow can. */

export interface Sign extends VariableShape {
  read(context: Context, place: Place): unknown;
}

/** After this long, someone has been away. */
export const AWAY = 10 * MINUTE;

const whether = (read: (context: Context, place: Place) => unknown): Sign => ({
  type: "bool",
  read: (context, place) => Boolean(read(context, place)),
});

const oneOf = (values: readonly string[], read: (context: Context) => string | null | undefined): Sign => ({
  type: "string",
  values: ["", ...values],
  read: (context) => read(context) ?? "",
});

const symptomOf = ({ heard }: Context): string | undefined =>
  heard?.understanding.intent.slots.symptom?.value;
const stepOf = (context: Context, { task }: Place): Step | undefined =>
  waitingStep(positionOf(context, task));

const OF_THE_MESSAGE: Record<string, Sign> = {
  command: oneOf([...COMMANDS, ...SIGNALS], ({ order }) => order?.type),
  remark: oneOf(REMARKS, ({ heard }) => heard?.reading.remark),
  stance: oneOf(STANCES, (context) => orderOf(context, "stance")?.stance),
  topic: oneOf(TOPICS, ({ heard }) => heard?.understanding.topic),
  typed: whether(({ heard }) => heard?.reading.typed),
  answered: whether((context) => orderOf(context, "answer")),
  complains: whether(symptomOf),
  wantsAdvice: whether(
    ({ heard }) => heard?.reading.remark === "advice" || heard?.reading.remark === "decision",
  ),
  unsure: whether(({ heard }) => heard?.reading.unsure),
  narrow: whether((context) => orderOf(context, "unclear")?.narrow),
  troubled: whether((context) => toneOf(context) === "troubled"),
  newSituation: whether(unheardSituation),
  sameSituation: whether((context) =>
    situationsOf(context).some((one) => earlierSituations(context).includes(one)),
  ),
  pressing: whether(leadingSituation),
  leads: whether(
    (context) =>
      leadingSituation(context) && context.heard?.understanding.intent.type !== "sleep_issue_report",
  ),
  flowFits: whether((context) => orderOf(context, "complaint")),
  unusual: whether(
    (context) =>
      context.heard?.understanding.fusion?.adjustment === "check_in" && !isCoolingDown(context, "check_in"),
  ),
  saysMore: whether(
    (context) =>
      symptomOf(context) ||
      context.heard?.understanding.topic ||
      context.heard?.reading.length === "long" ||
      unheardSituation(context),
  ),
  brief: whether((context) => {
    const { intent, emotion } = context.heard?.understanding ?? {};
    const isPlain =
      intent?.type === "chat" && emotion?.intensity === "low" && !hasCue(context, "greeting", "question");
    return isPlain && context.heard?.reading.length === "brief";
  }),
};

/** "Let's do the exercise" answers the offer of that exercise, and asking for the flow that is running changes nothing. */
function interrupts(context: Context, { task }: Place): boolean {
  const requested = context.content.flows.get(orderOf(context, "start")?.flow ?? "");
  const position = positionOf(context, task);
  const step = waitingStep(position);
  if (!requested || !step || !context.heard?.reading.typed) return true;
  if (task.frames.some(({ flow }) => flow === requested.id)) return false;
  if (step.kind !== "ask" || requested.aside || !orderOf(context, "answer")) return true;

  const isCalledNext = targetsOf(position.flow, step).some((target) => {
    const next = findStep(position.flow, target);
    return next?.kind === "call" && next.flow === requested.id;
  });
  return !isCalledNext;
}

const OF_THE_TASK: Record<string, Sign> = {
  misses: { type: "int", read: (_, { task }) => task.misses },
  onlyOffered: whether((context, { task }) => isOptional(context, task)),
  followUp: whether((_, { task }) => task.followUp),
  away: whether(({ now }, { task }) => now - task.touchedAt >= AWAY),
  atExercise: whether((context, place) => stepOf(context, place)?.kind === "exercise"),
  interrupts: whether(interrupts),
  torn: whether((context, { task }) => candidateLabels(context, positionOf(context, task)).length === 2),
  onScale: whether((context, { task }) => {
    const concerned = taskConcerned(context, task);
    return concerned && context.content.scales.has(positionOf(context, concerned).flow.id);
  }),
  countsDays: whether((context, place) => {
    const step = stepOf(context, place);
    return step?.kind === "ask" && step.choices.some(({ means }) => means === "several_days");
  }),
  hasChoices: whether((context, place) => {
    const step = stepOf(context, place);
    return step?.kind === "ask" && step.choices.length > 0;
  }),
  onlyListens: whether((context, place) => {
    const step = stepOf(context, place);
    return (
      step?.kind === "ask" && roleOf(context, positionOf(context, place.task).flow, step) === "listening"
    );
  }),
  returnVisit: whether((context, { task, frame }) => {
    const isSameConcern = [undefined, frame.answers.symptom].includes(symptomOf(context));
    return task.followUp && positionOf(context, task).flow.summary && isSameConcern;
  }),
  stillShaken: whether(
    (context, { frame }) =>
      frame.answers.situation &&
      !leadingSituation(context) &&
      !hasCue(context, "thanks", "goodbye", "minimise"),
  ),
};

const OF_THE_CRISIS: Record<string, Sign> = {
  path: oneOf(CRISIS_PATHS, ({ state }) => crisisOf(state)?.path),
  asking: oneOf(CRISIS_QUESTIONS, ({ state }) => crisisOf(state)?.question),
  urgent: whether(({ state }) => crisisOf(state)?.urgent),
  retracting: whether(({ state }) => crisisOf(state)?.retracting),
  checking: whether(({ state }) => isChecking(crisisOf(state))),
  afterItem: whether(({ state }) => crisisOf(state)?.task.frames[0].answers.itemOf),
  ominous: whether(({ state }) => isOminous(state)),
  hasCase: whether(({ state }) => state.openCase),
  paged: whether(({ state }) => isPaged(state)),
  settled: {
    type: "list<string>",
    values: CRISIS_QUESTIONS,
    read: (_, { frame }) => CRISIS_QUESTIONS.filter((question) => frame.answers[question] !== undefined),
  },
};

const OF_THE_TALK: Record<string, Sign> = {
  talkTurns: { type: "int", read: ({ state }) => state.talkTurns },
  formsOnly: whether(({ formsOnly }) => formsOnly),
  midTalk: whether((context) => recentSubject(context) && !symptomOf(context)),
  grieving: whether((context) => lately(context, "grief")),
  aboutTrouble: whether(
    (context) => toneOf(context) === "troubled" || recentSubject(context) || context.state.troubledAt,
  ),
  timeToSuggest: whether(
    (context) => isTimeToSuggest(context) && toneOf(context) === "troubled" && !unheardSituation(context),
  ),
  hasPaused: whether(lastPausedTask),
  hasReminders: whether(({ state }) => scheduled(state).length > 0),
  leftExercise: whether((context) => {
    const paused = lastPausedTask(context);
    return paused && waitingStep(positionOf(context, paused))?.kind === "exercise";
  }),
  returning: whether(({ state: { concern, subject }, now }) => {
    const spokeAt = Math.max(concern?.at ?? 0, subject?.at ?? 0);
    return spokeAt > 0 && now - spokeAt > HOUR;
  }),
};

export const SIGNS: Record<string, Sign> = {
  ...OF_THE_MESSAGE,
  ...OF_THE_TASK,
  ...OF_THE_CRISIS,
  ...OF_THE_TALK,
};
