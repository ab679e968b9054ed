/** A fixed date, so that the same files always give the same zip. */
export const ZIP_DATE = new Date(2000, 0, 1);
