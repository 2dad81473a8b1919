import { fetchJson, isText, parseJson } from '../../bank/load';
import { besideScript } from '../shared/script';
import { LANGUAGES, type Strings } from './table';

/** The nearest `lang`, through any shadow roots around the element. */
function nearestLang(element?: Element): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host)
  );
}

/** A language file is small. Past this many milliseconds, playing in English beats waiting. */
const PATIENCE = 4000;

/** The strings for an element: English, under its language's table, under the embedder's own. */
export async function stringsFor(
  element: Element,
  english: Strings,
  given?: string | Strings,
): Promise<Strings> {
  const own = (isText(given) ? parseJson(given) : given) as Strings | undefined;
  const [tag = '', language = ''] = /^([a-z]+)(-[a-z]{2}\b)?/.exec(nearestLang(element).toLowerCase()) ?? [];
  const table =
    !own?.locale && LANGUAGES.includes(language)
      ? await fetchJson(besideScript(`lang/${language}.json`), undefined, PATIENCE).catch(() => ({}))
      : {};
  const strings = { ...english, ...(table as Strings), ...own };
  // The page's region, as in en-GB, decides how dates and numbers are written.
  return strings.locale === language ? { ...strings, locale: tag } : strings;
}
