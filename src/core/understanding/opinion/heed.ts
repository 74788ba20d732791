import type { TextPercept } from "../../perception/percept.js";
import type { Act } from "../acts.js";
import type { Heard } from "../answers/read-answer.js";
import { polarityOf } from "../emotion/families.js";
import { found, type Judgement, type Scores } from "../judgement.js";
import type { Command } from "../reading.js";
import type { Finding } from "../risk/findings.js";
import type { Scene } from "../scene.js";
import { type Means, symptomOf } from "../slots/complaint.js";
import { EMOTIONS, TOPICS } from "../vocabulary.js";
import { modelCorrection, weighAnswer } from "./answer.js";
import type { WeighedOpinion } from "./opinion.js";

/** Lays a model's opinion over the encoder's judgement, so that the same bars and the same code act on both. */

export interface Heeded {
  judgement: Judgement;
  heard: Heard;
  correction?: Command;
}

interface Own {
  judgement?: Judgement;
  act?: Act;
  heard?: Heard;
  signs: Finding[];
}

/** A model gives no calibrated probability. The second is enough to steer or to offer, and never to drop anything. */
const WEIGHT = { stated: 0.95, likely: 0.7 };
const UNSURE = 0.5;

const NOTHING: Scores = { none: 1 };

/** For when the encoder did not answer. */
const BLANK: Judgement = {
  risk: NOTHING,
  gravest: "",
  emotion: { neutral: 1 },
  strong: NOTHING,
  symptom: NOTHING,
  topic: NOTHING,
  act: NOTHING,
  situation: NOTHING,
  move: NOTHING,
  stance: NOTHING,
  answer: NOTHING,
  tone: NOTHING,
  fault: NOTHING,
  thresholds: { ask: 1, page: 1, guard: 1 },
  version: "",
};

function laidOver(judgement: Judgement, own: Own, opinion: WeighedOpinion, alarmed: boolean): Judgement {
  const { leads, pages } = opinion.trust;
  const weight = leads && opinion.stated ? WEIGHT.stated : WEIGHT.likely;

  function head(scores: Scores, label: string | undefined, isOpen: boolean): Scores {
    if (label === undefined || !(leads || (isOpen && label !== "none"))) return scores;
    const probability = Math.max(weight, scores[label] ?? 0);
    return label === "none" ? NOTHING : { none: 1 - probability, [label]: probability };
  }

  // To meet someone's trouble with cheer is the worse mistake.
  const feeling = opinion.emotion === "unknown" ? undefined : opinion.emotion;
  const isTroubled = feeling !== undefined && polarityOf(feeling) === "negative";
  const emotion = head(judgement.emotion, feeling, isTroubled && !found(judgement.emotion, EMOTIONS, UNSURE));

  const isCalming = ["retracts", "feels_safer", "made_safer"].includes(opinion.stance ?? "");
  const stance = pages && !(isCalming && alarmed) ? opinion.stance : undefined;

  return {
    ...judgement,
    act: head(judgement.act, opinion.act, !own.act && (!own.heard || own.heard.type === "unclear")),
    symptom: head(judgement.symptom, opinion.symptom, !symptomOf(judgement)),
    topic: head(judgement.topic, opinion.topic, !found(judgement.topic, TOPICS, UNSURE)),
    stance: head(judgement.stance, stance, false),
    emotion,
    strong:
      emotion === judgement.emotion ? judgement.strong : { yes: Number(opinion.emotionIntensity === "high") },
  };
}

/** The judgement keeps the encoder's risk: a model's own is added beside it, and takes nothing away. */
export async function heed(
  means: Means,
  text: TextPercept,
  own: Own,
  opinion: WeighedOpinion,
  scene: Scene,
): Promise<Heeded> {
  const alarmed = own.signs.some(({ outcome }) => outcome !== "signal");
  const judgement = laidOver(own.judgement ?? BLANK, own, opinion, alarmed);
  const weighing = { text, judgement, opinion, own: own.heard, alarmed };

  return {
    judgement,
    heard: scene.question && weighAnswer(means, scene.question, weighing, scene),
    correction: await modelCorrection(means, text, opinion, scene),
  };
}
