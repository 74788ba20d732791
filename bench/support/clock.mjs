// Preloaded into a server, so that a run can choose its time of day and jump to when follow-ups fall due.
const realNow = Date.now;
let offset = Number(process.env.BENCH_CLOCK_OFFSET ?? 0);

Date.now = () => realNow() + offset;
process.on("message", (message) => {
  offset = message.clockOffset;
});
