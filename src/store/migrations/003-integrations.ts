import type { Migration } from "../migration.js";

export const integrations: Migration = async () => {};
