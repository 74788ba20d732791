/** Notes a fault at a place in the file being compiled. */
export type Report = (path: PropertyKey[], message: string) => void;
