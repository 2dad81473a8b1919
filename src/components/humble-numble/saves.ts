import { isText } from '../../bank/load';
import { parsePuzzle } from '../../engine/numble/arithmetic';
import { parseEquation } from '../../engine/numble/equation';
import { ATTEMPTS, type Game } from '../../engine/numble/game';
import type { Result } from '../../engine/numble/statistics';

export interface SavedGame extends Game {
  /** What its result is filed under. */
  id: string;
  hint?: string;
  /** The day whose daily puzzle it is. */
  day?: number;
  /** Whether its first guess came on that day. */
  onTime?: boolean;
  /** When it was last played, in milliseconds. */
  at: number;
}

/** Kept for each bank. */
export interface Progress {
  games: Record<string, SavedGame>;
  results: Record<string, Result>;
  /** The equations that practice has drawn. */
  used: string[];
}

export const noProgress: Progress = { games: {}, results: {}, used: [] };

export const isGame = (game: Game): unknown =>
  parsePuzzle(game.equation, game) && game.guesses.length <= ATTEMPTS && game.guesses.every(parseEquation);

export const isProgress = ({ games, results, used }: Progress): unknown =>
  used.every(isText) &&
  Object.values(games).every(isGame) &&
  Object.values(results).every(
    ([attempts, day = 0]) => [attempts, day].every(Number.isInteger) && attempts >= 0 && attempts <= ATTEMPTS,
  );

export type Difficulty = 'easy' | 'difficult';

/** The player's own choices, for every bank. */
export interface Settings {
  difficulty?: Difficulty;
  hard?: boolean;
  onceADay?: boolean;
  contrast?: boolean;
  theme?: string;
}
