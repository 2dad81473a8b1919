import type { Game } from './games';
import { languageFor, LANGUAGES } from './languages';

export interface Setting {
  /** The element's attribute, the play page's parameter and the command's option. */
  name: string;
  label: string;
  /** Left out where both games have it. */
  game?: Game;
  /** What it takes. A setting with no value is on or off. */
  value?: 'text' | 'seconds' | Record<string, string>;
  /** A SCORM lesson decides this for itself. */
  ungraded?: true;
}

/** What a link may ask of a game. Nothing here names an address, so a link can cause no request. */
export const SETTINGS: Setting[] = [
  { name: 'lang', label: 'Language', value: LANGUAGES },
  { name: 'theme', label: 'Theme', value: { light: 'Light', dark: 'Dark' } },
  {
    name: 'mode',
    ungraded: true,
    label: 'Mode',
    game: 'humble-numble',
    value: { daily: 'Daily', practice: 'Practice' },
  },
  {
    name: 'difficulty',
    ungraded: true,
    label: 'Difficulty',
    game: 'humble-numble',
    value: { easy: 'Easy: numbers to 10', difficult: 'Difficult: numbers to 20' },
  },
  { name: 'timer', label: 'Seconds for each question', game: 'duel-trivia', value: 'seconds' },
  { name: 'seed', label: 'Seed, to deal everyone the same game', value: 'text' },
  { name: 'hard', label: 'Hard mode', game: 'humble-numble' },
  { name: 'once-a-day', ungraded: true, label: 'One game a day', game: 'humble-numble' },
  { name: 'solo', ungraded: true, label: 'One player', game: 'duel-trivia' },
  { name: 'even-turns', ungraded: true, label: 'Even turns', game: 'duel-trivia' },
  { name: 'autostart', ungraded: true, label: 'Skip the opening screen' },
  { name: 'contrast', label: 'High contrast' },
];

/** Values by setting name; `true` for one that is on. */
export type Settings = Record<string, string | true>;

export const MAX_SECONDS = 999;

/** The settings that mean something to a game, or to a graded lesson of it. */
export const settingsFor = (game: Game, graded = false): Setting[] =>
  SETTINGS.filter((setting) => (setting.game ?? game) === game && !(graded && setting.ungraded));

export function accepts({ value }: Setting, given: string): boolean {
  if (!value) return !/^(false|0)$/i.test(given);
  if (value === 'text') return given !== '';
  if (value === 'seconds') return /^\d+$/.test(given) && +given >= 1 && +given <= MAX_SECONDS;
  return Object.hasOwn(value, given);
}

/** The settings of this game for which `valueOf` has a value that they accept. */
export function readSettings(game: Game, valueOf: (name: string) => unknown): Settings {
  const settings: Settings = {};
  for (const setting of settingsFor(game)) {
    const given = valueOf(setting.name) ?? false;
    if (given !== false && accepts(setting, `${given}`))
      settings[setting.name] = !setting.value || `${given}`;
  }
  return settings;
}

/** A game speaks its bank's language unless the settings name another. */
export function withLanguage(settings: Settings, bank: { lang?: string }): Settings {
  const lang = languageFor(`${bank.lang}`);
  return lang === 'en' ? settings : { lang, ...settings };
}
