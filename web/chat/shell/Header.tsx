import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { Icon, Mark } from "./Icon.js";
import type { ScreenName } from "./navigation.js";

const WORDS = defineWords({
  "zh-CN": {
    assistant: "AI 助手",
    counsellor: "咨询师在线",
    menu: "菜单",
    plan: { short: "安全计划", full: "安全计划" },
    exit: { short: "快速离开", full: "快速离开" },
    help: "求助",
  },
  en: {
    assistant: "AI assistant",
    counsellor: "Counsellor here",
    menu: "Menu",
    plan: { short: "Plan", full: "Safety plan" },
    exit: { short: "Exit", full: "Quick exit" },
    help: "Help",
  },
});

interface HeaderProps {
  name: string | undefined;
  withCounsellor?: boolean;
  /** Absent before the person has agreed to the terms. */
  navigation?: { screen: ScreenName; open(screen: ScreenName): void };
  onHelp(): void;
  onExit(): void;
}

export function Header({ name, withCounsellor, navigation, onHelp, onExit }: HeaderProps): ReactElement {
  const words = useWords(WORDS);
  const inMenu = navigation?.screen === "menu";

  return (
    <header className="header">
      {navigation && (
        <button
          type="button"
          className="icon-button menu-button"
          aria-label={words.menu}
          aria-expanded={inMenu}
          onClick={() => navigation.open(inMenu ? "chat" : "menu")}
        >
          <Icon name={inMenu ? "close" : "menu"} />
        </button>
      )}
      <Mark />
      <p className="header-name">
        <strong>{name ?? "Careloop"}</strong>
        <span>{withCounsellor ? words.counsellor : words.assistant}</span>
      </p>
      {navigation && (
        <button
          type="button"
          className="header-action"
          aria-label={words.plan.full}
          onClick={() => navigation.open("plan")}
        >
          <Icon name="shield" />
          <span className="on-narrow">{words.plan.short}</span>
          <span className="on-wide">{words.plan.full}</span>
        </button>
      )}
      <button type="button" className="header-action" aria-label={words.exit.full} onClick={onExit}>
        <Icon name="exit" />
        <span className="on-narrow">{words.exit.short}</span>
        <span className="on-wide">{words.exit.full}</span>
      </button>
      <button type="button" className="button help-button" aria-haspopup="dialog" onClick={onHelp}>
        <Icon name="heart" />
        {words.help}
      </button>
    </header>
  );
}
