/**
 * Temml leaves some of its meaning to a stylesheet, which never reaches a widget. These inline styles stand in for
 * its classes. They hold no brackets, since a widget drops any style that does.
 */
const LINE = '.065em solid';

/** Brackets and roots grow only in a font made for maths, and Linux does not pick one by itself. */
export const MATH_FONTS =
  'font-family:Cambria Math,STIX Two Math,Latin Modern Math,DejaVu Math TeX Gyre,math';

/** The lines that cross out a term about `length` characters long. The longer it is, the flatter they lie. */
export function strikes(notation: string, length: number): string[] {
  const width = Math.max(1, length);
  const slope = Math.round((Math.atan(1.3 / width) * 180) / Math.PI);
  const overhang = Math.round(55 / width ** 1.5);
  const line = `position:absolute;top:50%;left:-${overhang}%;width:${100 + 2 * overhang}%;border-top:${LINE}`;
  const angles = { updiagonalstrike: -slope, downdiagonalstrike: slope, horizontalstrike: 0 };
  return Object.entries(angles).flatMap(([name, angle]) =>
    notation.includes(name) ? `${line};rotate:${angle}deg` : [],
  );
}

const STYLES = new Map(
  Object.entries({
    'tml-overline': `padding-top:.1em;border-top:${LINE}`,
    'tml-underline': `padding-bottom:.1em;border-bottom:${LINE}`,
    'tml-fbox': 'padding:3pt;border:1px solid',
    actuarial: `padding:.08em .08em 0 0;border-top:${LINE};border-right:${LINE}`,
    'longdiv-top': `padding:.1em .2em .1em .3em;margin-left:.1em;border-top:${LINE};border-left:${LINE}`,
    'circle-pad': `padding:.27em;border:${LINE};border-radius:50%`,
    'tml-left': 'text-align:left;text-align:-webkit-left',
    'tml-right': 'text-align:right;text-align:-webkit-right',
    'tml-vec': 'scale:.75',
    'tml-sml-pad': 'padding-left:.05em',
    'tml-med-pad': 'padding-left:.1em',
    'tml-lrg-pad': 'padding-left:.15em',
    'tml-hat-1': 'scale:1.9 1',
    'tml-hat-2': 'scale:3.9 1',
    'tml-hat-3': 'scale:5.8 1',
    'tml-hat-4': 'scale:7.8 1',
    'tml-tilde-2': 'scale:2 1.1',
    'tml-tilde-3': 'scale:3 1.1',
    'tml-tilde-4': 'scale:4 1.1',
  }),
);

/** Classes that only nudge a glyph or choose a font, and the overlays whose parents are styled instead. */
const COSMETIC =
  /^((chr|wbk|ff)-.*|tml-(display|jot|small|prime|tag|tageqn|cancel|xcancel)|math(cal|scr)|special-fraction|(up|down)strike|sout|longdiv-arc|textcircle|mord|)$/;

/** The inline style for a class: empty where it needs none, and undefined where none can stand in for it. */
export const styleOfClass = (name: string): string | undefined =>
  STYLES.get(name) ?? (COSMETIC.test(name) ? '' : undefined);
