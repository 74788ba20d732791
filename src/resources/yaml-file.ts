import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { CareloopError, messageOf } from "../common/errors.js";
import { readTextFile } from "./text-file.js";

export type YamlPath = readonly PropertyKey[];

export interface Problem {
  file: string;
  line: number;
  message: string;
}

/** Every fault found in a set of files, each with its file and line. */
export class ProblemsError extends CareloopError {
  constructor(readonly problems: Problem[]) {
    super(
      "invalid_file",
      problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"),
    );
  }
}

export interface YamlFile {
  file: string;
  data: unknown;
  problemAt(path: YamlPath, message: string): Problem;
}

const MAX_YAML_CHARACTERS = 5_000_000;

function offsetOf(document: Document, path: YamlPath): number {
  for (let length = path.length; length > 0; length -= 1) {
    const parent = length === 1 ? document.contents : document.getIn(path.slice(0, length - 1), true);
    const pair = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path[length - 1]))
      : undefined;
    const node = pair ? pair.key : document.getIn(path.slice(0, length), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}

/** Spaces that a web page or a Chinese keyboard leaves in an indent look right and parse wrong. */
function plainIndents(text: string): string {
  return text.replace(/^[ \u00a0\u3000]+/gm, (indent) =>
    indent.replaceAll("\u00a0", " ").replaceAll("\u3000", "  "),
  );
}

function hintFor(line: string): string {
  if (/^\s*\t/.test(line)) return " Indent with spaces, not tabs.";
  if (/^[^:#"']*：/.test(line)) return ' The colon "：" is full-width: write ": ".';
  return "";
}

export function parseYaml(text: string, file: string): YamlFile {
  if (text.length > MAX_YAML_CHARACTERS) {
    throw new ProblemsError([{ file, line: 1, message: "The file is longer than 5 million characters." }]);
  }

  const source = plainIndents(text);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);

  const [fault] = document.errors;
  if (fault) {
    const line = lineAt(fault.pos[0]);
    throw new ProblemsError([
      { file, line, message: `${fault.message}.${hintFor(source.split("\n")[line - 1] ?? "")}` },
    ]);
  }

  try {
    return {
      file,
      data: document.toJS() ?? {},
      problemAt: (path, message) => ({ file, line: lineAt(offsetOf(document, path)), message }),
    };
  } catch (error) {
    throw new ProblemsError([{ file, line: 1, message: messageOf(error) }]);
  }
}

export function readYamlFile(file: string): YamlFile {
  return parseYaml(readTextFile(file), file);
}

function problemsOf(source: YamlFile, issue: z.core.$ZodIssue, base: YamlPath): Problem[] {
  const path = [...base, ...issue.path];

  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) =>
      source.problemAt([...path, key], `Unknown key "${[...path, key].join(".")}".${hintFor(key)}`),
    );
  }

  // Of a union's branches, the one that got past the type check is the one that the author meant.
  if (issue.code === "invalid_union") {
    const meant = issue.errors.filter(
      (branch) => !branch.some((inner) => inner.code === "invalid_type" && inner.path.length === 0),
    );
    const [closest] = meant.toSorted((a, b) => a.length - b.length);
    if (closest) return closest.flatMap((inner) => problemsOf(source, inner, path));
  }

  const where = path.length > 0 ? `${path.join(".")}: ` : "";
  const hint = path.length === 0 && typeof source.data === "string" ? hintFor(source.data) : "";
  return [source.problemAt(path, `${where}${issue.message}${hint}`)];
}

/** The file's data as the schema reads it. Throws every fault at once. */
export function validateYaml<Schema extends z.ZodType>(source: YamlFile, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(source.data);
  if (result.success) return result.data;
  throw new ProblemsError(result.error.issues.flatMap((issue) => problemsOf(source, issue, [])));
}
