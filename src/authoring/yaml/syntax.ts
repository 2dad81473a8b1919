import type { YAMLError } from 'yaml';
import type { Lines } from './lines';
import type { YamlProblem } from './problem';

/** An error this few lines after another is most likely its echo. */
const ECHO_LINES = 3;

const ALIGN = 'Line it up with the others of its list or map, and put a space after each dash and colon.';

function explain({ code, message }: YAMLError): [message: string, fix: string] {
  if (/^Missing closing/.test(message)) return ['A quote is not closed.', 'Add the closing quote.'];
  if (/end with a [\]}]/.test(message))
    return ['A [ or { before this point is not closed.', 'Close it, and indent any lines inside it.'];
  if (/INDENT|IMPLICIT_KEY/.test(code) || /Implicit map keys|without - indicator|same column/.test(message))
    return ['This line, or the next, is not indented or punctuated as YAML expects.', ALIGN];
  return [`${message}.`, 'Check the indentation, and put any text with punctuation in single quotes.'];
}

/** The parser's errors in plain words: one for each mistake, without those that only follow from it. */
export function explainErrors(errors: YAMLError[], lines: Lines): YamlProblem[] {
  const problems: YamlProblem[] = [];
  let lastLine = -Infinity;
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    const { line } = lines.place(error.pos[0]);
    if (line - lastLine > ECHO_LINES) {
      const offset = Math.max(error.pos[0], lines.start(line) + lines.content(line).search(/\S/));
      const [message, fix] = explain(error);
      problems.push({ code: 'yaml-syntax', offset, message, fix });
    }
    lastLine = line;
  }
  return problems;
}

/** Indentation that only looks like spaces: tabs, and the no-break spaces of text pasted from a web page. */
export function falseIndents(text: string): YamlProblem[] {
  return Array.from(text.matchAll(/^( *)([\t\u00a0])[ \t\u00a0]*[^\s#]/gm), (match) => ({
    code: 'yaml-tab',
    offset: match.index + match[1]!.length,
    message: `This line is indented with a ${match[2] === '\t' ? 'tab' : 'no-break space'}.`,
    fix: 'Indent with ordinary spaces, two for each level.',
  }));
}
