import type { Localised } from "../../common/locale.js";
import { type FlowDefinition, flowFileSchema } from "../definitions/flow.js";
import type { Scale } from "../definitions/scale.js";
import { itemStep, scoreRange } from "../scoring.js";
import type { Report } from "./report.js";

export function checkScale(scale: Scale, report: Report): void {
  const { min, max } = scoreRange(scale);
  let expected = min;

  for (const [index, { from, to }] of scale.bands.entries()) {
    if (to < from) report(["bands", index], `The band runs backwards, from ${from} to ${to}.`);
    else if (from > expected)
      report(["bands", index], `The bands leave a gap: no band holds ${expected} to ${from - 1}.`);
    else if (from < expected && index > 0) report(["bands", index], `The bands overlap at ${from}.`);
    expected = to + 1;
  }

  if (expected <= max)
    report(["bands", scale.bands.length - 1], `The bands leave a gap: no band holds ${expected} to ${max}.`);
  if (new Set(scale.options.map(({ score }) => score)).size < scale.options.length)
    report(["options"], "Two options have the same score.");
  if (scale.gate && scale.gate.items >= scale.items.length)
    report(["gate"], "The gate must come before the last item.");
}

function itemText(scale: Scale, text: Localised): Localised {
  if (!scale.stem) return text;
  return { "zh-CN": `${scale.stem["zh-CN"]}\n${text["zh-CN"]}`, en: `${scale.stem.en}\n${text.en}` };
}

/** A scale runs as an ordinary flow, and so gets every repair. */
export function flowOfScale(scale: Scale): FlowDefinition {
  const choices = scale.options.map(({ score, label, means }) => ({ value: score, label, means }));

  const questions = scale.items.flatMap((item, index) => [
    { id: itemStep(index), ask: itemText(scale, item.text), choices },
    ...(item.alert ? [{ id: `${itemStep(index)}_alert`, do: "scale_alert" }] : []),
    ...(scale.gate?.items === index + 1
      ? [{ id: "gate", when: 'answers.gated == "yes"', do: "scale_gate", on: { below: "end:screened_out" } }]
      : []),
  ]);

  return flowFileSchema.parse({
    id: scale.id,
    title: scale.title,
    why: scale.why ?? "scale.why",
    trigger: {
      when: `intent == "scale_request" && answers.scale == "${scale.id}"`,
      phrases: scale.names,
      priority: 10,
    },
    inputs: ["gated", "band"],
    summary: true,
    needsCalm: true,
    expires: "24h",
    steps: [
      { id: "intro", when: "!has(answers.gated)", say: scale.intro },
      ...questions,
      {
        id: "score",
        do: "scale_score",
        on: { unscored: "unscored" },
        next: scale.bands.map(({ id }, index) => ({
          go: id,
          when: index < scale.bands.length - 1 ? `answers.band == "${id}"` : undefined,
        })),
      },
      ...scale.bands.map(({ id, say }) => ({ id, say, next: "referral" })),
      { id: "unscored", do: "scale_referral", next: "end:unscored" },
      { id: "referral", do: "scale_referral" },
    ],
  });
}
