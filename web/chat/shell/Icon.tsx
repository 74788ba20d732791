import type { ReactElement } from "react";

const RING = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h10",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14.5 5.5L8 12l6.5 6.5",
  next: "M9.5 6l6 6-6 6",
  send: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  exit: "M13 4H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h6M11 12h9M17 8.5l3.5 3.5-3.5 3.5",
  shield: "M12 3l7 2.8v5.4c0 4.5-2.8 8-7 9.8-4.2-1.8-7-5.3-7-9.8V5.8zM9 12l2.2 2.2L15 10",
  heart: "M12 20C6.5 16.3 3.5 13 3.5 9.3a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.7-3 7-8.5 10.7z",
  phone:
    "M6 3.5h3l1.5 4.5-2 1.5a12 12 0 0 0 6 6l1.5-2 4.5 1.5v3a2.5 2.5 0 0 1-2.7 2.5C10.3 19.9 4.1 13.7 3.5 6.2A2.5 2.5 0 0 1 6 3.5z",
  chat: "M20.5 11.5c0 4.4-3.8 7.5-8.5 7.5-1.1 0-2.2-.2-3.2-.5L4 20l1.2-3.9a7 7 0 0 1-1.7-4.6C3.5 7.3 7.3 4 12 4s8.5 3.3 8.5 7.5z",
  person: "M15.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M5 20c.6-3.4 3.4-5.2 7-5.2s6.4 1.8 7 5.2",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  camera: "M5.5 6.5h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM15.5 11l5-3v8l-5-3",
  watch:
    "M9 7h6a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM9 7l.5-4h5l.5 4M9 17l.5 4h5l.5-4M12 10v2.3h1.7",
  chart: "M4 4v16h16M8 14.5l3.5-4 3 2.5L19 7",
  bell: "M6 16.5V11a6 6 0 0 1 12 0v5.5l1.5 1.5h-15zM10.5 21h3",
  lock: "M7 10.5h10a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-5.5a2 2 0 0 1 2-2zM8 10.5V8a4 4 0 0 1 8 0v2.5",
  sliders: "M4 8h9M17 8h3M4 16h3M11 16h9M17 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0M11 16a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
  flag: "M6 21V4h12l-2.5 4 2.5 4H6",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  face: `${RING}M9 10v.5M15 10v.5M9 14.8c1.7 1.4 4.3 1.4 6 0`,
  info: `${RING}M12 11v5M12 8v.1`,
  compass: `${RING}M15.5 8.5l-2 5-5 2 2-5z`,
  wind: "M3 9h10a2.7 2.7 0 1 0-2.5-3.7M3 13h15a2.7 2.7 0 1 1-2.5 3.7M3 17h7",
  waves: "M3 9c3-3 6 3 9 0s6 3 9 0M3 15c3-3 6 3 9 0s6 3 9 0",
  leaf: "M5 20c1.5-5 4.5-8 9-10M6.5 16C4 9 10 4 20 4c0 9-4.5 14.5-13.5 12z",
  bulb: "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9M4.5 4.5V9H9",
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11",
  muted: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  key: "M12 15.5a4 4 0 1 1-8 0 4 4 0 0 1 8 0M11 12.5L19.5 4M16.5 7l2.5 2.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A loop that is about to close. */
export function Mark(): ReactElement {
  return (
    <svg className="mark" viewBox="6 6 20 20" aria-hidden="true">
      <path d="M23.4 14.7A7.5 7.5 0 1 1 17.3 8.6" />
      <circle cx="21.5" cy="10.5" r="2" />
    </svg>
  );
}
