import { Fragment, type ReactElement } from "react";

export type Fact = [name: string, lines: (string | false | null | undefined)[]];

/** Names with their values. One that has no value is left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  const known = facts
    .map(([name, lines]) => [name, lines.filter(Boolean).join("\n")])
    .filter(([, text]) => text);

  return (
    <dl className="flow-facts">
      {known.map(([name, text]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
