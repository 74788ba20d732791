import { SURE } from "../../../core/understanding/certainty.js";
import type { Book, Chapter, Section } from "../book.js";
import { html, paragraphs, table } from "../html.js";
import { heads } from "../prose.js";

/** A probability, or words for one that differs by language. */
type Bars = Record<string, number | string>;

const percent = (probability: number): string => `${Number((probability * 100).toFixed(1))}%`;

/** The bars for paging and asking are set in training, and come with the model. */
function trainedBars(book: Book): Bars {
  if (!book.model) return {};

  const { zh, en } = book.model.languages;
  const bar = (name: "page" | "ask"): string =>
    book.text("certainty.by_language", {
      zh: percent(zh.thresholds[name]),
      en: percent(en.thresholds[name]),
    });
  return { page: bar("page"), ask: bar("ask") };
}

function sectionOf(book: Book, name: string, bars: Bars): Section {
  const rows = Object.entries(bars).map(([bar, value]) => [
    html`<b>${typeof value === "string" ? value : percent(value)}</b>`,
    book.text(`sure.${bar}`),
  ]);
  return { title: book.text(`certainty.${name}`), body: table(heads(book, "sure", "then"), rows, "pairs") };
}

export function certaintyChapter(book: Book): Chapter {
  const { acute, medical, safety, calming, stance, answer, guess, attempt, offer, loss, ...talk } = SURE;
  const groups = {
    danger: { ...trainedBars(book), acute, acted: loss, medical },
    crisis: {
      yes: safety.worrying,
      unsure: safety.unsure,
      denial: safety.reassuring,
      raising: stance,
      calming,
      stance,
    },
    answers: { answer, guess, attempt, offer },
    // A bar that is added later lands here, where the glossary's test asks for its words.
    talk: { loss, ...talk },
  };

  return {
    name: "certainty",
    body: paragraphs([!book.model && book.text("certainty.no_model")]),
    sections: Object.entries(groups).map(([name, bars]) => sectionOf(book, name, bars)),
  };
}
