/** HTML or XML that is ready to write. A plain string put into a `markup` template is always text. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | Content[];

// "[" would start a WordPress shortcode. Attributes are always written in double quotes.
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '[': '&#91;',
};
const escapeText = (text: string) => text.replace(/[&<>"[]/g, (letter) => ESCAPES[letter]!);

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === false || content === undefined ? '' : escapeText(`${content}`);
}

export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.reduce((source, part, i) => source + render(contents[i - 1]) + part));

export type Attributes = Record<string, string | boolean | undefined>;

/** Each attribute with a space before it. `true` writes the name alone; `false` and `''` write nothing. */
export const attributes = (values: Attributes): Markup[] =>
  Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? markup` ${name}` : markup` ${name}="${value}"`));

/** WordPress rewrites `&` in inline JSON, and `<` could end the element. */
export function jsonScript(value: unknown, id?: string): Markup {
  const json = JSON.stringify(value).replace(
    /[<>&]/g,
    (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`,
  );
  return markup`<script type="application/json"${attributes({ id })}>${new Markup(json)}</script>`;
}

/** In bundled code these sequences occur only inside literals, where `\x3C` means the same. */
export const inlineScript = (code: string): Markup =>
  new Markup(`<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`);
