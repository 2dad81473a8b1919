/** Checks a value against its schema, and rewords ajv's errors for an author. */
import type { ErrorObject } from 'ajv';
import type { BankKind } from '../bank/format';
import { plural, quote, type Report } from './diagnostics';
import { schemas } from './schemas';
import type { Path } from './source';
import { closest } from './suggest';
import * as validators from './validators';

interface Schema {
  description: string;
  type?: string | readonly string[];
  enum?: readonly string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

/** What other quiz tools call our keys. */
const SYNONYMS: [RegExp, string][] = [
  [/^(answer|correct.?answers?|right|solution|key)$/i, 'correct'],
  [/^(options|choices)$/i, 'answers'],
  [/^(feedback|why)$/i, 'explanation'],
  [/^(picture|img|photo)$/i, 'image'],
  [/^(time|seconds)$/i, 'timer'],
  [/^(prompt|text|q)$/i, 'question'],
  [/^(category|title)$/i, 'name'],
  [/^name$/i, 'title'],
  [/^language$/i, 'lang'],
];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function meantKey(typed: string, map: object, schema: Schema): string | undefined {
  const free = Object.keys(schema.properties!).filter((key) => !(key in map));
  return (
    SYNONYMS.find(([names, key]) => names.test(typed) && free.includes(key))?.[1] ?? closest(typed, free)
  );
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  return typeof last === 'number' ? `Item ${last + 1} of "${path.at(-2)}"` : `"${last}"`;
}

function reportType(path: Path, value: unknown, schema: Schema, report: Report): void {
  const types = [schema.type].flat();
  const wanted = types.includes('string') ? 'text' : types.includes('array') ? 'a list' : 'a map of keys';
  const found = Array.isArray(value) ? 'a list' : isObject(value) ? 'a map' : 'text';
  const fix = {
    text: 'If it is text that starts with [, { or -, or that holds a colon, put it in single quotes.',
    'a list': 'Write each item on its own line after "- ", or all of them inside [ ].',
    'a map of keys': `Give it keys, each with a colon and a space: ${Object.keys(schema.properties ?? {}).join(', ')}.`,
  }[wanted];
  report('wrong-type', path, `${nameOf(path)} should be ${wanted}, but it is ${found}.`, fix);
}

function reportError(
  { keyword, params }: ErrorObject,
  path: Path,
  value: unknown,
  schema: Schema,
  report: Report,
) {
  if (keyword === 'additionalProperties') {
    const key: string = params.additionalProperty;
    const meant = meantKey(key, value as object, schema);
    const keys = `The keys here are ${Object.keys(schema.properties!).join(', ')}.`;
    const message = `Unknown key ${quote(key)}.${meant ? ` Did you mean "${meant}"?` : ''}`;
    report('unknown-key', [...path, key], message, meant ? `Rename it to ${meant}.` : `Remove it. ${keys}`);
  } else if (keyword === 'required') {
    const key: string = params.missingProperty;
    report(
      'missing-key',
      [...path, key],
      `"${key}" is missing.`,
      `Add ${key}: ${schema.properties![key]!.description}`,
    );
  } else if (path.at(-1) === 'answers' && Array.isArray(value)) {
    const fix = 'Give from 2 to 8 answers. In a [ ] list, an answer with a comma needs quotes.';
    report('answer-count', path, `This question has ${plural(value.length, 'answer')}.`, fix);
  } else if (keyword === 'minItems' || (typeof value === 'string' && !value.trim())) {
    report('empty-value', path, `${nameOf(path)} is empty.`, `Fill it in: ${schema.description}`);
  } else if (keyword === 'type') {
    reportType(path, value, schema, report);
  } else {
    const meant = typeof value === 'string' && closest(value, schema.enum ?? []);
    const shown = typeof value === 'string' ? quote(value) : 'this';
    const message = `${nameOf(path)} cannot be ${shown}.${meant ? ` Did you mean "${meant}"?` : ''}`;
    report('invalid-value', path, message, schema.description);
  }
}

/** The kind that a value claims or, failing that, looks like. */
export function kindOf(value: unknown, report: Report): BankKind | undefined {
  const bank = isObject(value) ? value : {};
  if (bank.kind === 'questions' || bank.kind === 'equations') return bank.kind;
  const likely = 'categories' in bank ? 'questions' : 'equations' in bank ? 'equations' : undefined;
  // Where the kind is plain to see, its schema gives the better message.
  if (likely) return likely;
  const message =
    value === '' ? 'The file is empty.' : 'This is not a bank: it has no kind that Chalkplay knows.';
  report('unknown-kind', ['kind'], message, 'Start the file with "kind: questions" or "kind: equations".');
  return undefined;
}

export function checkShape(bank: unknown, kind: BankKind, report: Report): void {
  const validate = validators[kind];
  if (validate(bank)) return;
  for (const error of validate.errors!) {
    const path: Path = [];
    let value: unknown = bank;
    let schema: Schema = schemas[kind];
    for (const step of error.instancePath.split('/').slice(1)) {
      path.push(Array.isArray(value) ? +step : step);
      schema = Array.isArray(value) ? schema.items! : schema.properties![step]!;
      value = Reflect.get(value as object, step);
    }
    reportError(error, path, value, schema, report);
  }
}
