import { type Diagnostic, diagnostic, type Report } from './diagnostics';
import { formatLimit, limits } from './limits';
import type { LintContext } from './lints/context';
import { lintEquationBank } from './lints/equation-bank';
import { lintQuestionBank } from './lints/question-bank';
import { lintFormulas, lintPictures, lintText } from './lints/text';
import type { ReadPicture } from './pictures';
import { checkShape, kindOf } from './shape';
import { type BankSource, countEntries, type Path } from './source';
import { type ParsedYaml, readYaml } from './yaml/read';

export interface CheckOptions {
  /** Without it, every picture is missing. */
  readPicture?: ReadPicture;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Checked {
  /** There whenever the value has the shape of a bank. Compile it only if no diagnostic is an error. */
  source?: BankSource;
  /** In the order of the text, where there is one. */
  diagnostics: Diagnostic[];
}

/** After one of these, a value is not what its type promises, or not what its author meant. */
const MISSHAPEN = /^(missing-key|wrong-type|empty-value|invalid-value|answer-count)$/;
const MISREAD = /^(yaml-|duplicate-key)/;

/** The path of the question or equation that a path lies in, or the path itself outside those. */
const entryKey = (path: Path) =>
  path.slice(0, path[0] === 'categories' ? 4 : path[0] === 'equations' ? 2 : 1).join();

/** No lint reads the timer or the order, so a question with a wrong one can still be checked. */
const hindersLints = ({ code, path }: Diagnostic) =>
  MISREAD.test(code) ? path.length > 3 : MISSHAPEN.test(code) && !/^(timer|order)$/.test(`${path.at(-1)}`);

async function lint(source: BankSource, context: LintContext, options: CheckOptions): Promise<void> {
  for (const key of ['title', 'description'] as const)
    if (context.isSound([key])) lintText(source[key], [key], context);
  if (source.kind === 'equations' && context.isSound(['equations'])) lintEquationBank(source, context);
  if (source.kind === 'questions' && context.isSound(['categories'])) lintQuestionBank(source, context);
  await lintFormulas(context);
  await lintPictures(context, options.readPicture);
}

/** A misspelt key is also a missing one, and a misread value often looks empty. One message is enough for each. */
function withoutEchoes(diagnostics: Diagnostic[]): Diagnostic[] {
  const said = new Set<string>();
  for (const { code, path, message } of diagnostics) {
    const meant = code === 'unknown-key' && /Did you mean "(\w+)"\?$/.exec(message)?.[1];
    if (meant) said.add([...path.slice(0, -1), meant].join());
    if (MISREAD.test(code)) said.add(path.join());
  }
  return diagnostics.filter(({ code, path }) => !(MISSHAPEN.test(code) && said.has(path.join())));
}

async function check({ value, diagnostics, place }: ParsedYaml, options: CheckOptions): Promise<Checked> {
  const placed = (found: Diagnostic) => place?.(found) ?? found;
  const report: Report = (...parts) => void diagnostics.push(placed(diagnostic(...parts)));
  const kind = kindOf(value, report);
  if (!kind) return { diagnostics };
  const source = { ...(value as object), kind } as BankSource;
  if (countEntries(source) > limits.entries.value) {
    report('over-limit', [], `The bank is over the limit of ${formatLimit('entries')}.`, 'Split it up.');
    return { diagnostics };
  }

  checkShape(value, kind, report);
  const isShaped = !diagnostics.some(({ code }) => /^(missing-key|wrong-type)$/.test(code));
  const unsound = new Set(diagnostics.filter(hindersLints).map(({ path }) => entryKey(path)));
  const isSound = (path: Path) => !unsound.size || !unsound.has(path.join());
  const describe = (path: Path) => {
    const { line } = placed(diagnostic('over-limit', path, '', ''));
    return line
      ? `line ${line}`
      : `number ${path
          .filter((step) => typeof step === 'number')
          .map((step) => step + 1)
          .join('.')}`;
  };
  await lint(source, { report, isSound, describe, formulas: [], pictures: [] }, options);
  return { source: isShaped ? source : undefined, diagnostics: withoutEchoes(diagnostics) };
}

/** Checks a bank that has no text, such as one from a form or an importer. Every scalar must be a string. */
export const checkSource = (value: unknown, options: CheckOptions = {}): Promise<Checked> =>
  check({ value, diagnostics: [] }, options);

/** Reads and checks a YAML bank, finding all its problems in one go. */
export async function checkBank(text: string, options: CheckOptions = {}): Promise<Checked> {
  const parsed = readYaml(text, options.onProgress);
  const checked = 'value' in parsed ? await check(parsed, options) : parsed;
  checked.diagnostics.sort((a, b) => a.line! - b.line! || a.column! - b.column!);
  return checked;
}
