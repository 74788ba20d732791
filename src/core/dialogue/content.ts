import type { Localised } from "../common/locale.js";
import type { OwnAnswer } from "../understanding/inquiry/shelf.js";
import type { AnswerType } from "../understanding/scene.js";
import type { Condition } from "./compile/conditions.js";
import type { Exercise } from "./definitions/exercise.js";
import type { AskDefinition, FlowDefinition } from "./definitions/flow.js";
import type { ChoiceDefinition } from "./definitions/parts.js";
import type { Scale } from "./definitions/scale.js";
import type { Region } from "./hotlines.js";

/** Content after it has been checked: conditions are compiled, and every text is a key into `wording`. */

export interface Route {
  when?: Condition;
  go: string;
}

export interface StepBase {
  id: string;
  when?: Condition;
  needs: string[];
  on: Record<string, string>;
  /** The last route has no condition. */
  next: Route[];
}

export interface SayStep extends StepBase {
  kind: "say";
  key: string;
  attach?: "hotlines" | "safety_plan";
  /** What a language model may do with it. */
  model?: "answer" | "reword";
  /** The name of a set of buttons, which hold nothing up. */
  choices?: string;
  /** The sentences of one reply, each the first of its alternatives that has anything to say. */
  parts?: string[][];
}

export interface AskStep extends StepBase, Pick<AskDefinition, "label" | "offer" | "min" | "max" | "around"> {
  kind: "ask";
  /** `listed` is answered from the choices that are on show. */
  type: AnswerType | "listed";
  key: string;
  slot: string;
  choices: ChoiceDefinition[];
  why?: string;
}

export interface FormStep extends StepBase {
  kind: "form";
  key: string;
  fields: string[];
}

export interface CallStep extends StepBase {
  kind: "call";
  flow: string;
  inputs: Record<string, string>;
}

export interface ExerciseStep extends StepBase {
  kind: "exercise";
  exercise: string;
}

/** Where an exercise was stopped. No other slot can have this name, since an author's names begin with a letter. */
export const positionSlot = (step: Step): string => `_${step.id}`;

export interface DoStep extends StepBase {
  kind: "do";
  action: string;
  settings: unknown;
}

export interface BranchStep extends StepBase {
  kind: "branch";
  /** The variable whose value is the step's event. */
  by?: string;
}

/** Stays on the stack, and asks nothing. */
export interface WaitStep extends StepBase {
  kind: "wait";
}

export type Step = SayStep | AskStep | FormStep | CallStep | ExerciseStep | DoStep | BranchStep | WaitStep;

export interface Flow
  extends Pick<FlowDefinition, "id" | "title" | "inputs" | "aside" | "summary" | "needsCalm" | "expires"> {
  why?: string;
  trigger?: { when?: Condition; phrases: string[]; priority: number; cooldown?: number };
  suggest?: { when: Condition; key: string; cooldown: number };
  outreach?: { when?: Condition; after: number; priority: number; cooldown: number };
  steps: Step[];

  /** Where each command leads. These and the following are for the flows of content/dialogue alone. */
  hears?: Record<string, Route[]>;
  /** The flow that hears for this one. */
  replies?: string;
  /** Where to go in place of saying what has been said lately. */
  ratherThanRepeat?: string;
  /** It leaves the stack after one message. */
  lapses?: boolean;
  /** How long each wait lasts before a question that is unanswered gets a word. */
  silence?: { when?: Condition; after: number[] };
}

/** A trouble that people often bring. content/situations.yaml explains the fields. */
export interface Situation {
  id: string;
  leads: boolean;
  grieving: boolean;
  inGrief: boolean;
  glad: boolean;
  offers?: string;
  starts?: string;
}

export interface Content {
  flows: Map<string, Flow>;
  dialogue: Map<string, Flow>;
  scales: Map<string, Scale>;
  exercises: Map<string, Exercise>;
  choices: Map<string, ChoiceDefinition[]>;
  wording: Map<string, Localised<string[]>>;
  /** Those in files. The console may add to them. */
  answers: OwnAnswer[];
  situations: Situation[];
  region: Region;
  /** Every region that has numbers, for people who are somewhere else. */
  regions: Region[];
}
