import { h, type VNode } from '@stencil/core';
import type { Icon, MathNode, Picture, RichText } from '../../../bank/format';
import { asText, isText } from '../../../bank/load';
import { isMathAttribute } from '../../../bank/mathml';
import { plainText } from '../../../bank/question';
import { icon } from '../../shared/controls';
import type { DuelSession } from '../session';

/** Stencil's renderer knows no MathML, so these elements are made by hand. No markup is ever parsed. */
function mathElement(node: string | MathNode): Element | string {
  if (isText(node)) return node;
  const [tag, attributes, ...children] = node;
  const element = document.createElementNS('http://www.w3.org/1998/Math/MathML', tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!isMathAttribute(name, asText(value))) continue;
    // A strict CSP refuses the attribute, but not the property.
    if (name === 'style') element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.map(mathElement));
  return element;
}

/** Browsers leave MathML out of a button's name, so a formula in one is also written on one unseen line. */
function formula(node: MathNode, inButton?: boolean): unknown[] {
  const fill = (span?: Element) => {
    if (!span || span.firstChild) return;
    const math = mathElement(node) as MathMLElement;
    // One on its own line may be wide enough to scroll, which the keyboard must be able to do.
    if (node[1].display && !inButton) math.tabIndex = 0;
    span.append(math);
  };
  return [
    <span key={JSON.stringify(node)} dir="ltr" ref={fill} />,
    inButton && <i class="unseen">{plainText([node])}</i>,
  ];
}

/** A bank's text, in the bank's language and its own direction. */
export const rich = ({ deck }: DuelSession, text: RichText = '', inButton?: boolean): VNode => (
  <span lang={asText(deck.bank.lang) || undefined} dir="auto" class="rich">
    {[text].flat().map((run) => (isText(run) ? run : formula(run, inButton)))}
  </span>
);

export const picture = ({ deck }: DuelSession, { image, alt = '' }: Picture): unknown =>
  image && <img key={image} src={deck.picture(image)} alt={alt} />;

const QUESTION_MARK = 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19v.1';

export const categoryIcon = (session: DuelSession, given?: Icon): unknown =>
  picture(session, { image: asText(given?.image) }) ||
  (asText(given?.text) ? (
    <i aria-hidden="true">{given!.text}</i>
  ) : (
    icon(asText(given?.path) || QUESTION_MARK)
  ));
