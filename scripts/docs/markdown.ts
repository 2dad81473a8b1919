export const code = (text: string): string => `\`${text}\``;

/** Keeps text literal, but for the code spans in it. */
export const plain = (text: string): string =>
  text.replace(/(`[^`]*`)|[\\<*[&]/g, (found, span) => span ?? `\\${found}`);

const row = (cells: string[]) =>
  `| ${cells.map((cell) => plain(cell).replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;

/** Nothing where there are no rows. */
export const table = (headings: string[], rows: string[][]): string =>
  rows.length ? [headings, headings.map(() => '---'), ...rows].map(row).join('\n') : '';

export const page = (title: string, source: string, ...blocks: string[]): string =>
  `${[`# ${title}`, `Generated from ${source} by \`npm run docs\`.`, ...blocks.filter(Boolean)].join('\n\n')}\n`;
