import { dayOfIsoDate } from '../calendar';
import { count } from '../lists';
import { hash, shuffle } from '../random';

export interface Puzzle {
  equation: string;
  hint?: string;
  /** `2027-03-14`: the daily puzzle on that day. */
  date?: string;
}

const orAll = (some: Puzzle[], all: Puzzle[]) => (some.length ? some : all);

/** A dated puzzle takes its day. The rest take the other days in one shuffled cycle. */
export function dailyPuzzle(puzzles: Puzzle[], day: number, seed = ''): Puzzle {
  const dated = puzzles.filter((puzzle) => puzzle.date);
  const booked = dated.map((puzzle) => dayOfIsoDate(puzzle.date!));
  const undated = puzzles.filter((puzzle) => !puzzle.date);
  const cycle = shuffle(orAll(undated, puzzles), seed);
  const turn = day - count(booked, (other) => other < day);
  return dated[booked.indexOf(day)] ?? cycle.at(turn % cycle.length)!;
}

/**
 * A random puzzle that is not in `used`, and the list to pass next time. It keeps clear of today's daily
 * puzzle and of dated ones still to come, unless there are no others.
 */
export function practicePuzzle(
  puzzles: Puzzle[],
  used: string[],
  seed: string,
  today: number,
  daily?: Puzzle,
): { puzzle: Puzzle; used: string[] } {
  const pool = orAll(
    puzzles.filter((puzzle) => puzzle !== daily && !(puzzle.date && dayOfIsoDate(puzzle.date) >= today)),
    puzzles,
  );
  const seen = new Set(used);
  let fresh = pool.filter(({ equation }) => !seen.has(equation));
  if (!fresh.length) {
    fresh = orAll(
      pool.filter(({ equation }) => equation !== used.at(-1)),
      pool,
    );
    for (const { equation } of pool) seen.delete(equation);
  }
  const puzzle = fresh[hash(seed) % fresh.length]!;
  return { puzzle, used: [...seen, puzzle.equation] };
}
