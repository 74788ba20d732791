import type { Migration } from "../migration.js";

export const duty: Migration = async () => {};
