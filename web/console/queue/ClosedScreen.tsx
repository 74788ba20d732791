import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { Screen } from "../parts/Screen.js";
import { useStaff } from "../session.js";
import { CasePage } from "./CaseList.js";

const WORDS = defineWords({
  "zh-CN": { all: "已结案", own: "我经办的已结个案", empty: "还没有已结案的个案。" },
  en: { all: "Closed cases", own: "Your closed cases", empty: "No case has been closed yet." },
});

export default function ClosedScreen(): ReactElement {
  const words = useWords(WORDS);
  const { may } = useStaff();

  return (
    <Screen title={may("cases.supervise") ? words.all : words.own}>
      <CasePage list="closed" offset={0} empty={words.empty} />
    </Screen>
  );
}
