import { readdir, readFile } from 'node:fs/promises';

async function noticeOf(folder: string): Promise<string> {
  const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? await readFile(`${folder}/${file}`, 'utf8') : `Licence: ${license}`;
  return `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`;
}

/** Our licence, then that of each package that any of these files comes from. */
export async function licencesOf(files: string[]): Promise<string> {
  const folders = files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = await Promise.all(['.', ...new Set(folders.sort())].map(noticeOf));
  // The mark makes browsers read it as UTF-8, whatever the server says.
  return `\uFEFF${notices.join('\n\n')}`;
}
