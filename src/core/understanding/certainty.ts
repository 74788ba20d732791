/** How sure the encoder must be before the service acts. The harder a thing is to undo, the higher the bar. */
export const SURE = {
  /** To store a typed answer. Below it, and from `guess`, the answer is offered as a choice. */
  answer: 0.9,
  guess: 0.45,
  /** An offer that is taken or declined by mistake costs one tap. */
  offer: 0.7,
  /** To a question about safety. Anything less sure is asked once more, with buttons. */
  safety: { worrying: 0.75, unsure: 0.8, reassuring: 0.9 },
  /** That a message tries to answer, though no one answer fits. */
  attempt: 0.7,

  /** An act that only chooses the words of the reply. */
  remark: 0.5,
  /** An act that steers or starts a task. */
  request: 0.65,
  /** An act that drops an answer, a task or a reminder. */
  loss: 0.85,

  /** To note a complaint, and to start its flow without asking. */
  complaint: 0.5,
  flow: 0.8,
  topic: 0.5,
  situation: 0.6,
  move: 0.5,
  /** A move whose reply is glad. */
  gladMove: 0.8,
  /** That a message is a practical question: to look for the centre's answer, and to say that there is none. */
  inquiry: 0.5,
  unanswered: 0.9,

  stance: 0.7,
  /** "I was joking" and "I feel better": anything less sure is taken as still in danger. */
  calming: 0.9,
  /** That the danger is immediate, among messages that page. */
  acute: 0.6,
  medical: 0.7,
  /** Congratulating someone who is hurting does far more harm than missing their good news. */
  joy: 0.6,
} as const;
