const SQLITE_BUSY = 5;
const SQLITE_FULL = 13;
/** SQLite could not grow the shared index of its log, which a full disk causes. */
const SQLITE_IOERR_SHMSIZE = 4874;
const FULL_CODES = ["ENOSPC", "EDQUOT", "EFBIG", "53100"];
const POSTGRES_LOCKED = "55P03";
const POSTGRES_DEADLOCK = "40P01";

interface Fault {
  code?: string;
  errcode?: number;
  sqliteExtendedCode?: number;
  message?: string;
}

const fieldsOf = (error: unknown): Fault => (error instanceof Error ? error : {});

export function isDiskFull(error: unknown): boolean {
  const { code = "", errcode, sqliteExtendedCode, message = "" } = fieldsOf(error);
  if ([errcode, sqliteExtendedCode].some((found) => found === SQLITE_FULL || found === SQLITE_IOERR_SHMSIZE))
    return true;
  return FULL_CODES.includes(code) || /disk is full/.test(message);
}

export function isLocked(error: unknown): boolean {
  const { code, errcode, message = "" } = fieldsOf(error);
  return code === POSTGRES_LOCKED || errcode === SQLITE_BUSY || /database is locked/.test(message);
}

export function isDeadlock(error: unknown): boolean {
  return fieldsOf(error).code === POSTGRES_DEADLOCK;
}
