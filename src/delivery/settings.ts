import type { Game } from './games';
import { LANGUAGES } from './languages';

export interface Setting {
  /** The element's attribute, the play page's parameter and the command's option. */
  name: string;
  label: string;
  /** Left out where both games have it. */
  game?: Game;
  /** What it takes. A setting with no value is on or off. */
  value?: 'text' | 'seconds' | Record<string, string>;
}

/** What a link may ask of a game. Nothing here names an address, so a link can cause no request. */
export const SETTINGS: Setting[] = [
  { name: 'lang', label: 'Language', value: LANGUAGES },
  { name: 'theme', label: 'Theme', value: { light: 'Light', dark: 'Dark' } },
  { name: 'mode', label: 'Mode', game: 'humble-numble', value: { daily: 'Daily', practice: 'Practice' } },
  {
    name: 'difficulty',
    label: 'Difficulty',
    game: 'humble-numble',
    value: { easy: 'Easy: numbers to 10', difficult: 'Difficult: numbers to 20' },
  },
  { name: 'timer', label: 'Seconds for each question', game: 'duel-trivia', value: 'seconds' },
  { name: 'seed', label: 'Seed, to deal everyone the same game', value: 'text' },
  { name: 'hard', label: 'Hard mode', game: 'humble-numble' },
  { name: 'once-a-day', label: 'One game a day', game: 'humble-numble' },
  { name: 'solo', label: 'One player', game: 'duel-trivia' },
  { name: 'even-turns', label: 'Even turns', game: 'duel-trivia' },
  { name: 'autostart', label: 'Skip the opening screen' },
  { name: 'contrast', label: 'High contrast' },
];

/** Values by setting name; `true` for one that is on. */
export type Settings = Record<string, string | true>;

/** The settings of this game that `valueOf` has a value for. `false` or `0` leaves a switch off. */
export function readSettings(game: Game, valueOf: (name: string) => unknown): Settings {
  const settings: Settings = {};
  for (const setting of SETTINGS) {
    const given = valueOf(setting.name) ?? false;
    if (given === false || (setting.game ?? game) !== game) continue;
    if (setting.value && given !== '') settings[setting.name] = `${given}`;
    if (!setting.value && !/^(false|0)$/i.test(`${given}`)) settings[setting.name] = true;
  }
  return settings;
}
