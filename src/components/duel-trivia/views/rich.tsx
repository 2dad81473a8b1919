import { h, type VNode } from '@stencil/core';
import type { Icon, MathNode, Picture, RichText } from '../../../bank/format';
import { asText, isText } from '../../../bank/load';
import { isMathAttribute } from '../../../bank/mathml';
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

/** A bank's text, in the bank's language and its own direction. */
export const rich = ({ deck }: DuelSession, text: RichText = ''): VNode => (
  <span lang={asText(deck.bank.lang) || undefined} dir="auto" class="rich">
    {[text]
      .flat()
      .map((run) =>
        isText(run) ? (
          run
        ) : (
          <span
            key={JSON.stringify(run)}
            dir="ltr"
            ref={(span) => span && !span.firstChild && span.append(mathElement(run))}
          />
        ),
      )}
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
