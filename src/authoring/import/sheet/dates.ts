const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const YEAR_FIRST = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?:[T ][\d:.]+Z?)?$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?: [\d:]+(?: [AP]M)?)?$/;

const iso = (year = '', month: string | number = '', day = '') =>
  `${year.padStart(4, '20')}-${`${month}`.padStart(2, '0')}-${day.padStart(2, '0')}`;

/** `14 March 2027`, `Mar 14, 2027`, `14-Mar-27`. */
function fromWords(text: string): string | undefined {
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name));
  const [day, year, extra] = text.match(/\d+/g) ?? [];
  return month >= 0 && year && !extra && day!.length < 3 ? iso(year, month + 1, day) : undefined;
}

/**
 * Reads the dates of one column as 2027-03-14. Whether the day or the month comes first is settled by the whole
 * column: a date that it leaves open gives nothing. Text that is no date is returned for the check to report.
 */
export function dateReader(column: string[]): (text: string) => string | undefined {
  const parts = column.map((text) => YEAR_LAST.exec(text));
  const dayFirst = parts.some((match) => match && (+match[1]! > 12 || match[2] === '.'));
  const monthFirst = parts.some((match) => match && +match[3]! > 12);
  return (text) => {
    // A spreadsheet that has lost a date's format shows its count of days.
    if (/^[4-6]\d{4}$/.test(text))
      return new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10);
    const yearFirst = YEAR_FIRST.exec(text);
    if (yearFirst) return iso(yearFirst[1], yearFirst[2], yearFirst[3]);
    const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
    if (!first || !second) return fromWords(text) ?? text;
    if (dayFirst === monthFirst && +first !== +second) return undefined;
    return dayFirst ? iso(year, second, first) : iso(year, first, second);
  };
}
