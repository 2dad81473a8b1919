import { count } from '../lists';
import { targetOf } from './arithmetic';
import {
  allows,
  type Equation,
  fits,
  formatEquation,
  parseEquation,
  type Rules,
  type Tile,
} from './equation';
import { hasSameTiles, type Mark, marksOf, pattern } from './marks';

export const ATTEMPTS = 6;

/** A game carries its own rules, so that it outlives the bank that it came from. */
export interface Game extends Rules {
  equation: string;
  guesses: string[];
  hard?: boolean;
}

export interface Row {
  tiles: Equation;
  marks: Mark[];
  onTarget: boolean;
  won: boolean;
}

export type Refusal =
  | { refused: 'over' | 'incomplete' | 'malformed' | 'hardTarget' }
  | { refused: 'hardPlace' | 'hardUse'; tile: Tile; /** The place, from 1, or how many copies. */ n: number };

export const answerOf = (game: Game): Equation => parseEquation(game.equation)!;

export const gameTarget = (game: Game): number => targetOf(answerOf(game), game.precedence)!;

function judge(game: Game, tiles: Equation): Row {
  const answer = answerOf(game);
  const code = pattern(tiles, answer);
  const onTarget = targetOf(tiles, game.precedence) === gameTarget(game);
  const won = onTarget && hasSameTiles(code);
  return { tiles, onTarget, won, marks: marksOf(won ? pattern(answer, answer) : code) };
}

export const rowsOf = (game: Game): Row[] => game.guesses.map((guess) => judge(game, parseEquation(guess)!));

export const isWon = (game: Game): boolean => rowsOf(game).some((row) => row.won);

export const isOver = (game: Game): boolean => game.guesses.length >= ATTEMPTS || isWon(game);

/** The best mark that a tile has earned so far. */
export const bestMark = (rows: Row[], tile: Tile): Mark | undefined =>
  (['correct', 'present', 'absent'] as const).find((mark) =>
    rows.some((row) => row.tiles.some((other, i) => other === tile && row.marks[i] === mark)),
  );

function breachOfHardMode(game: Game, guess: Equation): Refusal | undefined {
  if (!judge(game, guess).onTarget) return { refused: 'hardTarget' };
  for (const { tiles, marks } of rowsOf(game)) {
    for (const [i, tile] of tiles.entries()) {
      if (marks[i] === 'correct' && guess[i] !== tile) return { refused: 'hardPlace', tile, n: i + 1 };
      const revealed = count(tiles, (other, j) => other === tile && marks[j] !== 'absent');
      if (count(guess, (other) => other === tile) < revealed)
        return { refused: 'hardUse', tile, n: revealed };
    }
  }
}

/** The game after a guess, or why the guess is refused. */
export function submit(game: Game, row: readonly Tile[]): Game | Refusal {
  if (isOver(game)) return { refused: 'over' };
  if (row.length < 5) return { refused: 'incomplete' };
  const guess = parseEquation(row.join(' '));
  if (!guess || !fits(game, guess)) return { refused: 'malformed' };
  return (
    (game.hard && breachOfHardMode(game, guess)) || {
      ...game,
      guesses: [...game.guesses, formatEquation(guess)],
    }
  );
}

export const addTile = (rules: Rules, row: readonly Tile[], tile: Tile): Tile[] =>
  row.length < 5 && allows(rules, tile) ? [...row, tile] : [...row];

/** A typed digit joins the number before it where that makes a key: 1 then 3 is 13. */
export function addDigit(rules: Rules, row: readonly Tile[], digit: number): Tile[] {
  const last = row.at(-1);
  return typeof last === 'number' && allows(rules, last * 10 + digit)
    ? [...row.slice(0, -1), last * 10 + digit]
    : addTile(rules, row, digit);
}
