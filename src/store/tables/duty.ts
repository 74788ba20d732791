export type DutyTables = Record<never, never>;
