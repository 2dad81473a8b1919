import { common } from './en/common';
import { duel } from './en/duel';
import { lms } from './en/lms';
import { numble } from './en/numble';

/** Every language's whole table, as the build writes it to `lang/`. */
export const tables = { en: { ...common, ...numble, ...duel, ...lms } };
