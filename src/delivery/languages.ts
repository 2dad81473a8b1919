/** The languages of the games' own words, each with its name for itself. */
export const LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch', ar: 'العربية' };

export type Language = keyof typeof LANGUAGES;

/** The language that serves a tag such as `es-MX`; English where there is none. */
export const languageFor = (tag = ''): Language =>
  (Object.keys(LANGUAGES) as Language[]).find((language) => language === tag.toLowerCase().split('-')[0]) ??
  'en';
