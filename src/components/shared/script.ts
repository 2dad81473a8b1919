/** The script tag that is running this code. A bundler's module has none. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null;

export const besideScript = (name: string): string => new URL(name, script?.src || document.baseURI).href;

/** While the page is loading: resolves once the parser has read all of it, and so an element's children. */
export const parsed = (): Promise<unknown> =>
  new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));

/** Puts the game that the script's `data-game` names in the script's place, with its other `data-` attributes. */
export function placeGame(tag: string): void {
  if (script?.dataset.game !== tag) return;
  const game = document.createElement(tag);
  for (const { name, value } of script.attributes) {
    if (/^data-(?!game|on(?!ce-))[a-z]/.test(name)) game.setAttribute(name.slice(5), value);
  }
  const inBody = () => document.body.prepend(game);
  if (!document.head.contains(script)) script.after(game);
  else if (document.body) inBody();
  else void parsed().then(inBody);
}
