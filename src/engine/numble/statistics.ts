import { count, range } from '../lists';
import { ATTEMPTS } from './game';

/** The guesses that a win took, or 0 for a loss; then its day, for a daily puzzle played on time. */
export type Result = [attempts: number, day?: number];

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** Wins in one guess, in two, and so on. */
  distribution: number[];
}

/** Streaks are worked out from the results and never stored, so they cannot stick or outlive a missed day. */
export function statisticsOf(results: Result[], today: number): Statistics {
  const daysWon = new Set(results.map(([attempts, day]) => (attempts ? day : undefined)));
  const runFrom = (day: number, step: number) => {
    let length = 0;
    while (daysWon.has(day + length * step)) length++;
    return length;
  };
  let bestStreak = 0;
  for (const day of daysWon) {
    if (day !== undefined && !daysWon.has(day - 1)) bestStreak = Math.max(bestStreak, runFrom(day, 1));
  }
  return {
    played: results.length,
    won: count(results, ([attempts]) => attempts),
    streak: runFrom(results.some(([, day]) => day === today) ? today : today - 1, -1),
    bestStreak,
    distribution: range(ATTEMPTS).map((i) => count(results, ([attempts]) => attempts === i + 1)),
  };
}
