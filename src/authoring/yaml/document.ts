import { Composer, type Document, Lexer, Parser } from 'yaml';
import { limits } from '../limits';
import { Refusal } from './problem';

/** A report of progress comes after this many characters. */
const STRIDE = 1 << 16;

/** Parses YAML with every scalar as text, and stops as soon as it is nested too deeply. */
export function parseDocuments(text: string, onProgress?: (share: number) => void): Document.Parsed[] {
  function* tokens() {
    const parser = new Parser();
    let nextReport = STRIDE;
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) yield token;
      // Besides the open lists and maps, the stack holds the document and one scalar.
      if (parser.stack.length > limits.nesting.value + 2)
        throw new Refusal(
          'The YAML is nested past',
          'nesting',
          parser.offset,
          'Check its brackets and indentation.',
        );
      if (parser.offset > nextReport) {
        nextReport += STRIDE;
        onProgress?.(parser.offset / text.length);
      }
    }
    yield* parser.end();
  }

  // The library's own search for duplicate keys takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  return [...composer.compose(tokens(), true, text.length)];
}
