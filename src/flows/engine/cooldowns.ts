/** The cooldowns that several parts of the engine share. */
export const COOLDOWNS = {
  /** Drunk or very agitated: scales wait. */
  unsettled: "unsettled",
  /** Sent to emergency care or to a doctor: no exercise stands in for that. */
  medical: "medical",
  /** They want to be heard: a complaint starts no questions, and nothing is suggested. */
  listening: "listening",
  /** They have spoken of a death: nothing cheerful is said. */
  grief: "grief",
  /** Each of these has just happened, so a short message may be about it. */
  reminderSet: "reminder_set",
  reminderSent: "reminder_sent",
  humanAskedFor: "human_asked_for",
  /** The person does not want to hear from the service. */
  outreach: "outreach",
} as const;
