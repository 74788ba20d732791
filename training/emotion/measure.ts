import { scoreEmotion, unseenEwect, unseenRows } from "./scores.js";

const sets = {
  ewect: unseenEwect(),
  "brighter-zh": unseenRows("brighter-zh"),
  "brighter-en": unseenRows("brighter-en"),
  goemotions: unseenRows("goemotions"),
};

console.table(
  Object.entries(sets).map(([set, rows]) => {
    const figures = Object.entries(scoreEmotion(rows)).map(([name, value]) => [
      name,
      Number(value.toFixed(2)),
    ]);
    return { set, ...Object.fromEntries(figures) };
  }),
);
