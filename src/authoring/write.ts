import { Document, isScalar, Scalar, visit } from 'yaml';
import { schemas } from './schemas';
import type { BankSource } from './source';

interface Shape {
  properties?: Record<string, object>;
  items?: object;
}

/** A copy with its keys in the schema's order. Keys that the schema lacks follow, so that nothing is lost. */
function inOrder(value: unknown, { properties = {}, items = {} }: Shape): unknown {
  if (Array.isArray(value)) return value.map((item) => inOrder(item, items));
  if (typeof value !== 'object' || !value) return value;
  const keys = new Set([...Object.keys(properties), ...Object.keys(value)]);
  const entries = [...keys].map((key) => [key, inOrder(Reflect.get(value, key), properties[key] ?? {})]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

const LIST_WIDTH = 80;

/** Whether a list reads well as `[a, b, c]`: short, and with nothing that needs quotes there. */
const fitsOneLine = (items: unknown[]): boolean =>
  items.every((item) => isScalar(item) && !/[,[\]{}:#\n]/.test(`${item.value}`)) &&
  items.join(', ').length <= LIST_WIDTH;

/** A bank as tidy YAML that reads back to the same text in every field. `comment` goes above it. */
export function writeBank(source: BankSource, comment?: string): string {
  const document = new Document(inOrder(source, schemas[source.kind]), {
    schema: 'failsafe',
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Pair(_, { key, value }) {
      const isShortList = isScalar(key) && /^(answers|correct|operators)$/.test(`${key.value}`);
      if (isShortList && value instanceof Object && 'items' in value && fitsOneLine(value.items as unknown[]))
        Object.assign(value, { flow: true });
    },
    Scalar(_, node) {
      // An editor would read these as nothing, or as a number that has lost its zeros.
      if (/^(|~|null|[-+]?0\d+|[-+]?\d*\.\d*0)$/i.test(`${node.value}`)) node.type = Scalar.QUOTE_SINGLE;
    },
  });
  if (comment) document.commentBefore = comment.replace(/^(?=.)/gm, ' ');
  return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false });
}
