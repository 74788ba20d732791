import { type ReactElement, useEffect } from "react";
import { useWords } from "../../shared/words.js";
import { useSession } from "../session.js";
import { useConversation } from "./conversation.js";
import { CONVERSATION_WORDS } from "./wording.js";

const UNREAD_MARK = "• ";

function markTitleWhileAway(): (() => void) | undefined {
  if (!document.hidden) return;

  const unmark = (): void => {
    document.title = document.title.replace(UNREAD_MARK, "");
  };
  document.title = UNREAD_MARK + document.title;
  document.addEventListener("visibilitychange", unmark);

  return () => {
    unmark();
    document.removeEventListener("visibilitychange", unmark);
  };
}

/** Tells a screen reader, and a tab in the background, of new replies. A silent message tells nobody. */
export function Announcer(): ReactElement {
  const words = useWords(CONVERSATION_WORDS);
  const { messages, loadedUpTo } = useConversation(useSession().conversation);

  const lastOwn = messages.findLast(({ author }) => author === "person")?.seq ?? 0;
  const news = messages.filter(({ seq, silent }) => seq > Math.max(loadedUpTo, lastOwn) && !silent);
  const newest = news.at(-1)?.id;

  useEffect(() => (newest ? markTitleWhileAway() : undefined), [newest]);

  return (
    <div className="visually-hidden" role="log">
      {news.map(({ id, author, progress, text }) => (
        <p key={id}>
          {[words.authors[author], progress && words.progress(progress.current, progress.total), text]
            .filter(Boolean)
            .join(": ")}
        </p>
      ))}
    </div>
  );
}
