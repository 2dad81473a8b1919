import { targetOf } from './arithmetic';
import type { Equation, Rules } from './equation';
import { hasSameTiles, pattern } from './marks';
import { forEachEquation, narrow, rankGuesses } from './solver';

interface Position {
  possible: Equation[];
  guess?: Equation;
  next?: Map<number, Position>;
}

/**
 * Returns a function that counts the guesses in which the solver wins a puzzle under these rules.
 * It remembers the positions that it has met, so rating a whole bank costs little more than rating a part.
 */
export function createRater(rules: Rules): (puzzle: Equation) => number {
  const openings = new Map<number, Position>();
  forEachEquation(rules, (equation, target) => {
    const opening = openings.get(target);
    if (opening) opening.possible.push(equation);
    else openings.set(target, { possible: [equation] });
  });

  return (puzzle) => {
    let position = openings.get(targetOf(puzzle, rules.precedence)!)!;
    for (let guesses = 1; ; guesses++) {
      const guess = (position.guess ??= rankGuesses(position.possible)[0]!);
      const code = pattern(guess, puzzle);
      if (hasSameTiles(code)) return guesses;
      const next = (position.next ??= new Map<number, Position>());
      if (!next.has(code)) next.set(code, { possible: narrow(position.possible, guess, puzzle) });
      position = next.get(code)!;
    }
  };
}
