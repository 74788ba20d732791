import type { ReactElement } from "react";
import { useWords } from "../../shared/words.js";
import { Panel } from "../parts/Screen.js";
import { REPORT_WORDS } from "./wording.js";

export interface FigureRow {
  /** Where two rows may share a name. */
  id?: string;
  name: string;
  cells: string[];
  /** Draws a bar under the name, in proportion to the largest. */
  size?: number | null;
}

interface FiguresProps {
  title: string;
  columns: string[];
  rows: FigureRow[];
}

export function Figures({ title, columns, rows }: FiguresProps): ReactElement {
  const words = useWords(REPORT_WORDS);
  const largest = Math.max(...rows.map(({ size }) => size ?? 0));

  if (rows.length === 0) {
    return (
      <Panel title={title}>
        <p className="hint">{words.none}</p>
      </Panel>
    );
  }

  return (
    <Panel title={title}>
      <table className="table figures" data-columns={columns.length}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, cells, size }) => (
            <tr key={id ?? name}>
              <th scope="row">
                {name}
                {size ? (
                  <span className="figure-bar" style={{ width: `${(100 * size) / largest}%` }} />
                ) : null}
              </th>
              {columns.slice(1).map((column, index) => (
                <td key={column}>{cells[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
