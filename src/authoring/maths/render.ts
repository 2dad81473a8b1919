import temml from 'temml';
import type { MathNode } from '../../bank/format';
import { isMathAttribute, isMathTag } from '../../bank/mathml';
import { quote } from '../diagnostics';
import { type Formula, MathsError } from './split';
import { MATH_FONTS, strikes, styleOfClass } from './styles';

/** A node of Temml's tree: an element, a text or, with neither `type` nor `text`, a fragment. */
interface TemmlNode {
  type?: string;
  text?: string;
  attributes?: Record<string, unknown>;
  classes?: string[];
  style?: Record<string, string>;
  children?: TemmlNode[];
}
type Child = string | MathNode;

/** Attributes that browsers ignore, or whose meaning Temml also gives as a style. */
const REDUNDANT = /^(fence|separator|notation|linebreak|columnalign|columnspacing|rowspacing|xmlns)$/;
const MACRO = /\\([egx]?def|(future)?let|(new|renew|provide)command)(?![a-zA-Z])/;
const WIDE_ALIGNMENT = /\\begin\s*\{\s*align(ed)?at\*?\s*\}(?!\s*\{\d\d?\})/;
const MAX_DEPTH = 100;

/**
 * Temml makes an exponent of `\overset` on anything but an operator. Its `\underset` is sound, so that is used
 * with this non-character in the script, and turned over afterwards.
 */
const ABOVE = '\ufdd0';
const OVERSET = `\\underset{\\text{${ABOVE}}{#1}}{#2}`;

class Unshowable extends Error {}

const textOf = (node: TemmlNode): string => node.text ?? (node.children ?? []).map(textOf).join('');

function attributesOf({
  attributes = {},
  classes = [],
  style = {},
  children = [],
}: TemmlNode): Record<string, string> {
  const { style: literal = '', mathbackground, ...others } = attributes;
  const styles = [
    ...classes.flatMap((names) => names.split(' ')).map(styleOfClass),
    literal,
    // Such a part has no width of its own, so the 14 of an isotope would wrap and lose its 4.
    style.position === 'absolute' ? 'white-space:nowrap' : '',
    // Temml draws a rule as a black box. Any other background could hide the text in one of the themes.
    mathbackground
      ? mathbackground === 'black' && !children.length
        ? 'background:currentColor'
        : undefined
      : '',
    ...Object.entries(style)
      .filter(([name, value]) => value && name !== 'display')
      .map(([name, value]) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value}`),
  ];
  if (styles.includes(undefined)) throw new Unshowable();

  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries({ ...others, style: styles.filter(Boolean).join(';') })) {
    if (value === '' || REDUNDANT.test(name)) continue;
    if (!isMathAttribute(name, `${value}`)) throw new Unshowable();
    kept[name] = `${value}`;
  }
  // A wide accent is scaled by its style, so a browser that could also stretch it must not.
  if (kept.stretchy && kept.style?.includes('scale:')) kept.stretchy = 'false';
  return kept;
}

function convert(node: TemmlNode, depth: number): Child[] {
  if (node.text !== undefined) return [node.text.replace(ABOVE, '')].filter(Boolean);
  // A number for an equation, which would need a stylesheet's counter. Nothing in a question can refer to it.
  if (node.classes?.includes('tml-eqn')) return [];
  // An empty place among the scripts of a symbol.
  if (node.type === 'none') return [['mrow', {}]];
  const isFragment = !node.attributes;
  if (depth > MAX_DEPTH || (!isFragment && !isMathTag(node.type ?? ''))) throw new Unshowable();
  const parts = (node.children ?? []).flatMap((child) => convert(child, depth + 1));
  // Temml keeps each digit of a number apart.
  const children = parts.length && !parts.some(Array.isArray) ? [parts.join('')] : parts;
  if (isFragment) return children;

  const attributes = attributesOf(node);
  // Some fonts lose the left head of this arrow when it stretches, which would turn a line into a ray.
  if (children[0] === '↔') attributes.stretchy = 'false';
  if (node.type === 'munder' && textOf(node.children![1]!).startsWith(ABOVE))
    return [['mover', attributes, ...children]];
  // Chromium piles up the elements inside an operator, as of `\mathop{AB}`.
  if (node.type === 'mo' && children.some(Array.isArray)) return [['mrow', attributes, ...children]];
  if (node.type !== 'menclose') return [[node.type!, attributes, ...children]];
  // Chromium has no menclose, and Firefox draws a long division for one with no notation.
  const lines = strikes(`${node.attributes!.notation}`, textOf(node).length);
  if (!lines.length && !attributes.style) throw new Unshowable();
  if (lines.length) attributes.style = ['position:relative', attributes.style].filter(Boolean).join(';');
  return [['mrow', attributes, ...children, ...lines.map((style): MathNode => ['mrow', { style }])]];
}

const grows = (node: Child): boolean =>
  typeof node !== 'string' &&
  (/^(msqrt|mroot)$/.test(node[0]) ||
    node[1].stretchy === 'true' ||
    node[1].linethickness !== undefined ||
    (node.slice(2) as Child[]).some(grows));

function parse({ tex, display }: Formula): TemmlNode {
  const { __renderToMathMLTree: toTree } = temml as unknown as {
    __renderToMathMLTree(tex: string, options: object): TemmlNode;
  };
  try {
    return toTree(tex, {
      displayMode: display,
      throwOnError: true,
      wrap: 'none',
      macros: { '\\overset': OVERSET },
      maxSize: [20, 200],
    });
  } catch (error) {
    const reason = (error as Error).message.split(/ at (?:position|end of input)|\n/)[0]!.trim();
    const fix = 'Check the LaTeX: the spelling of each command, and that every { has its }.';
    throw new MathsError(`The formula ${quote(tex)} cannot be read: ${reason}.`, fix);
  }
}

/** A formula as MathML that needs no stylesheet. Throws a `MathsError` for any that would be shown wrongly. */
export function renderFormula(formula: Formula): MathNode {
  const { tex } = formula;
  if (!tex.trim()) throw new MathsError('A formula is empty.', 'Fill it in or remove it.');
  if (tex.replace(/\\./g, '').includes('%'))
    throw new MathsError(
      `LaTeX drops everything after the % in ${quote(tex)}.`,
      'Write \\% for a percent sign.',
    );
  // A few lines of either can expand to gigabytes.
  if (WIDE_ALIGNMENT.test(tex))
    throw new MathsError('An alignat needs a number of columns below 100.', 'Use aligned.');
  if (MACRO.test(tex))
    throw new MathsError('A formula cannot define commands of its own.', 'Write the formula out.');
  try {
    const math = convert(parse(formula), 0)[0] as MathNode;
    if (grows(math)) math[1].style = MATH_FONTS;
    return math;
  } catch (error) {
    if (!(error instanceof Unshowable)) throw error;
    const fix = 'Write it with plainer commands, or use a picture.';
    throw new MathsError(`The formula ${quote(tex)} needs drawing that the games cannot do.`, fix);
  }
}
