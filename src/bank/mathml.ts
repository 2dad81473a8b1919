/** The MathML that a compiled bank may hold. A bank can come from a link, so nothing here can load or run. */
export const isMathTag = (tag: string): boolean => /^m[a-z]+$/.test(tag);

export const isMathAttribute = (name: string, value: string): boolean =>
  /^(display(style)?|math(variant|size|color)|accent(under)?|stretchy|symmetric|largeop|movablelimits|form|[lr]space|m(in|ax)size|width|height|depth|voffset|linethickness|scriptlevel|(column|row)span|style)$/.test(
    name,
  ) && /^[\w\s:;.,#%+-]*$/.test(value);
