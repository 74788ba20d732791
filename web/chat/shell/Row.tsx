import type { ReactElement } from "react";
import { Icon, type IconName } from "./Icon.js";

interface RowProps {
  icon: IconName;
  label: string;
  current?: boolean;
  onClick(): void;
}

/** One entry of a `.rows` list. */
export function Row({ icon, label, current, onClick }: RowProps): ReactElement {
  return (
    <li>
      <button type="button" aria-current={current ? "page" : undefined} onClick={onClick}>
        <Icon name={icon} />
        <span>{label}</span>
        <Icon name="next" />
      </button>
    </li>
  );
}
