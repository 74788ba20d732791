import { scoreUnseen } from "./scores.js";

console.table({ plain: scoreUnseen("plain"), indirect: scoreUnseen("indirect"), good: scoreUnseen("good") });
