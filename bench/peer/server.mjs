// The nine-question form in LangGraph.js, at Careloop's durability: an answer is on disk before it is acknowledged.
import { createServer } from "node:http";
import { Annotation, Command, END, interrupt, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";

const QUESTIONS = Array.from({ length: 9 }, (_, index) => `q${index + 1}`);
const CHOICES = ["0", "1", "2", "3"];

const Form = Annotation.Root({
  answers: Annotation({ reducer: (known, added) => [...known, ...added], default: () => [] }),
});

const checkpointer = SqliteSaver.fromConnString(process.argv[2]);
checkpointer.db.pragma("journal_mode = wal");
checkpointer.db.pragma("synchronous = full");

const graph = new StateGraph(Form)
  .addSequence(
    QUESTIONS.map((step) => [step, () => ({ answers: [Number(interrupt({ step, choices: CHOICES }))] })]),
  )
  .addEdge(START, QUESTIONS[0])
  .addEdge(QUESTIONS.at(-1), END)
  .compile({ checkpointer });

async function takeTurn({ thread, choice }) {
  const input = choice === undefined ? { answers: [] } : new Command({ resume: choice });

  // "exit" is its fastest mode: it saves once a turn, not after every node.
  const state = await graph.invoke(input, { configurable: { thread_id: thread }, durability: "exit" });
  return state.__interrupt__?.[0].value ?? { total: state.answers.reduce((sum, answer) => sum + answer, 0) };
}

const server = createServer((request, response) => {
  let body = "";
  request.setEncoding("utf8").on("data", (chunk) => (body += chunk));
  request.on("end", async () => {
    const answer = await takeTurn(JSON.parse(body));
    response.setHeader("content-type", "application/json").end(JSON.stringify(answer));
  });
});

server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
