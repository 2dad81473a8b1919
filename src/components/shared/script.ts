/** The script tag that is running this code. A bundler's module has none. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null;

export const besideScript = (name: string): string => new URL(name, script?.src || document.baseURI).href;

/** Resolves once the parser has read the whole page, and so an element's children. */
export const parsed = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === 'loading'
      ? document.addEventListener('readystatechange', resolve, { once: true })
      : resolve(0),
  );

/** Puts the game that the script's `data-game` names in the script's place, with its other `data-` attributes. */
export function placeGame(tag: string): void {
  if (script?.dataset.game !== tag) return;
  const game = document.createElement(tag);
  for (const { name, value } of script.attributes) {
    if (/^data-(?!game|on(?!ce-))[a-z]/.test(name)) game.setAttribute(name.slice(5), value);
  }
  if (document.head.contains(script)) void parsed().then(() => document.body.prepend(game));
  else script.after(game);
}
