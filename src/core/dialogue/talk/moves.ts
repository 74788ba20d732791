import type { Move } from "../../understanding/vocabulary.js";
import { type Context, lately } from "../context.js";
import { isUnsaid, wordsOnce } from "../wording/once.js";
import { addReply } from "../wording/speak.js";
import { wantsNoQuestions } from "./invitation.js";
import { toneOf } from "./reflection.js";
import { recentSubject } from "./subject.js";

/** Follows the move that a message makes: a story is asked how it went on, a doubt is weighed, small talk is let be. */

/** Their replies would make light of words that hurt, as the others would darken good news. */
const LIGHT: Move[] = ["small_talk", "plans", "likes", "improving", "support"];

/** They asked, so these are answered even for someone who wants no questions. */
const ASKING: Move[] = ["why_me", "is_it_normal", "about_their_mind"];

/** The other replies speak of people as if they were still here. */
const FIT_FOR_GRIEF: Move[] = ["will_try", "coping", "support", "improving", "toll", "holds_back"];

function fitsMood(context: Context, move: Move): boolean {
  if (lately(context, "grief") && !FIT_FOR_GRIEF.includes(move)) return false;

  const isTroubled = toneOf(context) === "troubled";
  if (LIGHT.includes(move)) return !(isTroubled && context.heard?.understanding.polarity === "negative");
  return isTroubled || !lately(context, "good_news");
}

/** Returns false if it makes none, or none with a reply that fits and is still unsaid. */
export function followMove(context: Context): boolean {
  const move = context.heard?.reading.move;
  const key = `remark.${move}`;
  if (!move || !isUnsaid(context, key) || !fitsMood(context, move)) return false;
  if (wantsNoQuestions(context) && !ASKING.includes(move)) return false;
  // Its reply asks what they came to talk about.
  if (move === "background" && recentSubject(context)) return false;

  addReply(context, key, wordsOnce(context, key), { model: "answer" });
  return true;
}
