export type IntegrationTables = Record<never, never>;
