/** The cooldowns that several parts of the engine share. */
export const COOLDOWNS = {
  /** Drunk or very agitated: scales wait. */
  unsettled: "unsettled",
  /** Sent to emergency care or to a doctor: no exercise stands in for that. */
  medical: "medical",
  /** They want to be heard: a complaint starts no questions, and nothing is suggested. */
  listening: "listening",
  /** The person does not want to hear from the service. */
  outreach: "outreach",
} as const;
