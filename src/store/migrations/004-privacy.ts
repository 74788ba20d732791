import type { Migration } from "../migration.js";

export const privacy: Migration = async () => {};
