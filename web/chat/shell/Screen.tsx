import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { useSession } from "../session.js";
import { Icon } from "./Icon.js";
import type { ScreenName } from "./navigation.js";

const WORDS = defineWords({
  "zh-CN": { back: "返回", toChat: "回到对话" },
  en: { back: "Back", toChat: "Back to the chat" },
});

interface ScreenProps {
  title: string;
  intro?: string;
  parent?: ScreenName;
  children: ReactNode;
}

/** The frame of every screen but the conversation. It takes the focus, so that a screen reader reads its title. */
export function Screen({ title, intro, parent = "chat", children }: ScreenProps): ReactElement {
  const words = useWords(WORDS);
  const { open } = useSession();
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <div className="scroller">
      <div className="column screen stack">
        <div className="screen-head">
          <button type="button" className="button quiet" onClick={() => open(parent)}>
            <Icon name="back" />
            {parent === "chat" ? words.toChat : words.back}
          </button>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {intro && <p>{intro}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}

export function Empty({
  icon,
  children,
}: {
  icon: "chart" | "bell" | "eye";
  children: ReactNode;
}): ReactElement {
  return (
    <div className="card empty">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
