import { defineWords } from "../../shared/words.js";

export const REPORT_WORDS = defineWords({
  "zh-CN": {
    title: "统计",
    period: "时间范围",
    days: (days: number): string => `${days} 天`,
    privacy: (smallest: number): string =>
      `为了不让人被认出来，不足 ${smallest} 例的数字不显示，由它们算出的结果标为“—”。`,
    none: "这段时间的数据还不够。",
    timeToClaim: { title: "多久有人认领", columns: ["级别", "已认领", "中位数", "九成不超过"] },
    levels: { title: "各级别的个案", columns: ["级别", "个案"] },
    outcomes: { title: "结案结果", columns: ["结果", "个案"] },
    byRule: { title: "误报：按规则", columns: ["规则", "已结案", "误报"] },
    byHour: { title: "误报：按时段", columns: ["个案开始的时间", "已结案", "误报"] },
    followUps: { title: "回访和转介", columns: ["项目", "次数"] },
    scales: { title: "问卷分数的变化", columns: ["问卷", "作答", "复测", "好转", "加重", "平均变化"] },
    sent: "发出的回访",
    answered: "得到回应的回访",
    referrals: "转介（含危机中给出热线）",
  },
  en: {
    title: "Reports",
    period: "Period",
    days: (days) => `${days} days`,
    privacy: (smallest) =>
      `So that nobody can be recognised, counts under ${smallest} are hidden, and what rests on them shows as “—”.`,
    none: "There is not enough to show for this period.",
    timeToClaim: { title: "Time to claim", columns: ["Level", "Claimed", "Median", "9 in 10 within"] },
    levels: { title: "Cases by level", columns: ["Level", "Cases"] },
    outcomes: { title: "Outcomes", columns: ["Outcome", "Cases"] },
    byRule: { title: "False alarms by rule", columns: ["Rule", "Closed", "False alarms"] },
    byHour: { title: "False alarms by hour", columns: ["Opened", "Closed", "False alarms"] },
    followUps: { title: "Follow-ups and referrals", columns: ["What", "Count"] },
    scales: {
      title: "Change in scores",
      columns: ["Scale", "Taken", "Again", "Better", "Worse", "Mean change"],
    },
    sent: "Follow-ups sent",
    answered: "Follow-ups answered",
    referrals: "Referrals, by staff or to a hotline in a crisis",
  },
});
