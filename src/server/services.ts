import type { Conversations } from "../conversation/conversations.js";
import type { Mind } from "../conversation/mind.js";
import type { Duty } from "../duty/duty.js";
import type { Content } from "../flows/content.js";
import type { Foundation } from "../foundation/foundation.js";

/** What routes may call. */
export interface Services extends Foundation {
  content: Content;
  mind: Mind;
  conversations: Conversations;
  duty: Duty;
  /** Aborted when the service begins to shut down. */
  closing: AbortSignal;
}
