const DAY = 86_400_000;
/** Day 1 is 1 January 2026. */
const DAY_ZERO = Date.UTC(2025, 11, 31);

/** The day number of a moment's local calendar date. Counting dates, not hours, ignores clock changes. */
export const dayOf = (moment: Date): number =>
  (Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) - DAY_ZERO) / DAY;

/** The day number of a date written `2027-03-14`. */
export const dayOfIsoDate = (date: string): number => (Date.parse(date) - DAY_ZERO) / DAY;

export const isoDateOf = (day: number): string => new Date(DAY_ZERO + day * DAY).toISOString().slice(0, 10);

/** The local midnight that starts a day. */
export const startOf = (day: number): Date => new Date(2026, 0, day);
