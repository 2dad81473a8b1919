import { type Entry, type Outcome, placesOf, type Reading } from './reading';

const OPTION = /^\(?([A-Z])[.)]\s*(.*)$/is;
const KEY = /^(?:correct )?answer\s*:\s*(.*)$/is;

interface Block {
  line: number;
  question: string[];
  options: { letter: string; text: string }[];
}

function outcomeOf({ question, options }: Block, key?: string): Outcome {
  if (!options.length) return { reason: 'It has no options such as "A) …".' };
  if (key === undefined) return { reason: 'It has no ANSWER line.' };
  if (options.some(({ letter }, place) => letter.charCodeAt(0) !== 65 + place))
    return { reason: 'Its options do not run A, B, C… in order.' };
  const wanted = key.toUpperCase();
  const correct = placesOf(options, ({ letter, text }) => {
    const named = OPTION.exec(wanted);
    return wanted === letter || (named?.[1] === letter && ['', text.toUpperCase()].includes(named[2]!));
  });
  if (!correct.length) return { reason: 'Its ANSWER line does not give the letter of one option.' };
  return {
    draft: {
      question: { text: question.join('\n') },
      answers: options.map(({ text }) => ({ text })),
      correct,
    },
  };
}

/** Aiken is plain text: a question, lettered options, then `ANSWER: B`. Blank lines are optional. */
export function readAiken(text: string): Reading {
  const lines = text
    .split('\n')
    .map((line, place) => ({ text: line.trim(), number: place + 1 }))
    .filter((line) => line.text);
  const letterAt = (place: number) => OPTION.exec(lines[place]?.text ?? '')?.[1]?.toUpperCase();
  const hasTitle =
    lines.length > 2 && lines[1]!.number > lines[0]!.number + 1 && letterAt(1) !== 'A' && letterAt(2) === 'A';
  const entries: Entry[] = [];
  let block: Block | undefined;

  function close(key?: string) {
    if (block)
      entries.push({ place: `line ${block.line}`, text: block.question[0] ?? '', ...outcomeOf(block, key) });
    block = undefined;
  }

  lines.forEach(({ text, number }, place) => {
    if (hasTitle && !place) return;
    const key = KEY.exec(text)?.[1];
    const last = block?.options.at(-1);
    const letter = letterAt(place);
    // Before the options, "E. coli is…" and "A. Lincoln was…" (where option A follows) are the question.
    const isOption =
      letter &&
      (last ? letter !== 'A' || letterAt(place + 1) !== 'A' : letter === 'A' && letterAt(place + 1) !== 'A');
    if (last && key === undefined && !isOption) {
      const carriesOn = KEY.test(lines[place + 1]?.text ?? '') || (letterAt(place + 1) ?? '') > last.letter;
      if (carriesOn) return void (last.text += ` ${text}`);
      close();
    }
    block ??= { line: number, question: [], options: [] };
    if (key !== undefined) close(key);
    else if (isOption) block.options.push({ letter, text: OPTION.exec(text)![2]! });
    else block.question.push(text);
  });
  close();
  return { title: hasTitle ? lines[0]!.text : undefined, entries };
}
