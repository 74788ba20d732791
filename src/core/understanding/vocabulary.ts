/** The closed vocabularies. Whatever a rule or a model finds is mapped onto these, or dropped. */

export const INTENTS = [
  "sleep_issue_report",
  "symptom_report",
  "risk_disclosure",
  "help_request",
  "human_request",
  "exercise_request",
  "scale_request",
  "task_response",
  "task_pause",
  "task_resume",
  "chat",
] as const;
export type IntentType = (typeof INTENTS)[number];

export const EMOTIONS = [
  "neutral",
  "calm",
  "happy",
  "excited",
  "sad",
  "anxious",
  "frustrated",
  "angry",
  "confused",
  "focused",
  "relieved",
  "optimistic",
  "tired",
  "hopeless",
  "lonely",
  "unknown",
] as const;
export type EmotionLabel = (typeof EMOTIONS)[number];

export const EMOTION_INTENSITIES = ["low", "medium", "high"] as const;
export type EmotionIntensity = (typeof EMOTION_INTENSITIES)[number];

export const SYMPTOMS = [
  "insomnia",
  "nightmares",
  "oversleeping",
  "anxiety",
  "panic",
  "low_mood",
  "loss_of_interest",
  "stress",
  "irritability",
  "loneliness",
  "fatigue",
  "poor_concentration",
  "appetite_change",
  "headache",
  "stomach_ache",
  "dizziness",
  "palpitations",
  "chest_tightness",
  "pain",
] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export const IMPACTS = [
  "daytime_fatigue",
  "concentration",
  "work",
  "study",
  "relationships",
  "daily_life",
] as const;
export type Impact = (typeof IMPACTS)[number];

export const SEVERITIES = ["mild", "moderate", "severe"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What a message is about, and what a `trigger` slot blames. */
export const TOPICS = [
  "sleep",
  "work",
  "colleagues",
  "study",
  "exams",
  "partner",
  "breakup",
  "family",
  "parenting",
  "friends",
  "money",
  "health",
  "grief",
  "self_worth",
  "future",
] as const;
export type Topic = (typeof TOPICS)[number];

export const EXERCISES = ["breathing", "muscle-relaxation", "grounding", "reappraisal"] as const;
export type Exercise = (typeof EXERCISES)[number];

/** What can be asked for with `scale_request`. An operator's own scales bring their own names. */
export const QUESTIONNAIRES = ["phq-9", "gad-7", "first-assessment", "sleep-diary", "mood-check-in"] as const;
export type Questionnaire = (typeof QUESTIONNAIRES)[number];

/** The questions that have an approved answer. */
export const QUESTIONS = [
  "panic_attack",
  "what_is_anxiety",
  "what_is_depression",
  "score_meaning",
  "counsellor_or_psychiatrist",
  "first_visit",
  "when_to_seek_help",
  "cost",
  "who_can_see",
  "delete_my_data",
  "are_you_human",
  "what_can_you_do",
  "diagnose_me",
  "medication",
  "sleep_tips",
  "support_someone",
  "hotlines",
] as const;
export type Question = (typeof QUESTIONS)[number];

/** What a message does to the conversation itself, beside whatever it is about. */
export const CUES = [
  "pause",
  "resume",
  "cancel",
  "skip",
  "correct",
  "restart",
  "repeat",
  "why",
  "just_talk",
  "impatient",
  "exit",
  "greeting",
  "thanks",
  "goodbye",
  "acknowledge",
  "minimise",
  "intoxicated",
  "question",
  "list_reminders",
  "cancel_reminders",
  "stop_follow_ups",
  "safety_plan",
] as const;
export type Cue = (typeof CUES)[number];

export const LEVELS = ["L0", "L1", "L2", "L3"] as const;
export type Level = (typeof LEVELS)[number];

export const RISK_ACTIONS = ["none", "ask", "case"] as const;
export type RiskAction = (typeof RISK_ACTIONS)[number];

export const RISK_KINDS = [
  "attempt",
  "intent",
  "plan",
  "means",
  "timing",
  "farewell",
  "suicidal_thoughts",
  "death_wish",
  "self_injury",
  "harm_to_others",
  "abuse",
  "psychosis",
  "third_party",
  "past_attempt",
  "burden",
  "loss",
  "unclear",
  "medical_emergency",
  "eating_disorder",
  "distress",
  "severe_score",
  "retraction",
] as const;
export type RiskKind = (typeof RISK_KINDS)[number];

/** What a choice can mean, so that a person may give it in their own words. */
export const MEANINGS = [
  "yes",
  "no",
  "unsure",
  "later",
  "done",
  "better",
  "same",
  "worse",
  "mild",
  "moderate",
  "severe",
  "not_at_all",
  "several_days",
  "most_days",
  "nearly_every_day",
  "very_bad",
  "bad",
  "middling",
  "good",
  "very_good",
  "anxious",
  "low",
  "irritable",
  "fine",
] as const;
export type Meaning = (typeof MEANINGS)[number];

export const CRISIS_PATHS = [
  "unclear",
  "past_attempt",
  "third_party",
  "psychosis",
  "self_injury",
  "abuse",
  "harm_to_others",
  "suicide",
  "attempt",
] as const;
/** The list runs from least to most grave. */
export type CrisisPath = (typeof CRISIS_PATHS)[number];

/** How people take the crisis dialogue, such as "I won't call". */
export const STANCES = [
  "danger_now",
  "attacker_near",
  "out_of_reach",
  "decided",
  "someone_else",
  "refuses_hotline",
  "wants_secrecy",
  "retracts",
  "declines_to_say",
  "contact_unsafe",
  "pushes_away",
  "made_safer",
  "feels_safer",
  "asks_status",
  "alone",
] as const;
export type Stance = (typeof STANCES)[number];

/** What a message does in a talk, when it asks nothing of a task. */
export const REMARKS = [
  "how_many",
  "ask_meaning",
  "another",
  "no_questions",
  "unheard",
  "misread",
  "insult",
  "apology",
  "enough",
  "stepping_away",
  "back",
  "greeting",
  "thanks",
  "goodbye",
  "acknowledge",
  "minimise",
  "sigh",
  "unsure",
  "about_me",
  "attachment",
  "errand",
  "advice",
  "decision",
  "hope",
  "question",
  "drunk",
] as const;
export type Remark = (typeof REMARKS)[number];

/** What a message does in a talk. It only ever chooses the words of the reply. */
export const MOVES = [
  "will_try",
  "tried",
  "wish",
  "improving",
  "insight",
  "coping",
  "support",
  "since",
  "background",
  "why_me",
  "is_it_normal",
  "about_their_mind",
  "small_talk",
  "plans",
  "likes",
  "torn",
  "obstacle",
  "reason",
  "effort",
  "toll",
  "recounts",
  "memory",
  "about_other",
  "about_self",
  "holds_back",
  "routine",
  "worry_ahead",
  "no_problem",
  "surprised",
  "agrees",
  "disagrees",
] as const;
export type Move = (typeof MOVES)[number];
