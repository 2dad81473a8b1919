import { strToU8, zipSync } from 'fflate';
import { importFile } from '../../src/authoring/import';

/** A 1 × 1 PNG. */
export const PNG_BASE64 =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const PNG = Uint8Array.from(Buffer.from(PNG_BASE64, 'base64'));

export const escapeXml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, body]) => [name, typeof body === 'string' ? strToU8(body) : body]),
    ),
  );

/** The cell styles of `xlsxParts`, by what they show. */
export const STYLE = { percent: 1, twoPlaces: 2, date: 3, fraction: 4 };

/** A cell is text, a number, a boolean, `{ value, style }`, or `{ xml }` for what follows its address. */
export function xlsxParts(sheets) {
  const strings = [];
  function cellXml(cell) {
    if (typeof cell === 'string')
      return ` t="s"><v>${strings.push(`<si><t>${escapeXml(cell)}</t></si>`) - 1}</v>`;
    if (typeof cell === 'boolean') return ` t="b"><v>${+cell}</v>`;
    return cell.xml ?? ` s="${cell.style ?? 0}"><v>${cell.value ?? cell}</v>`;
  }
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => (cell === null ? '' : `<c r="${'ABCDEFGHIJ'[at]}${row + 1}"${cellXml(cell)}</c>`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const each = (xml) => names.map(xml).join('');
  return {
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, 9, 2, 14, 12].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
  };
}

export const xlsx = (sheets) => zip(xlsxParts(sheets));

/** A Moodle question whose first answer is right. */
export const moodleQuestion = (html, answers = ['Yes', 'No'], { files = '', extra = '' } = {}) => `
<question type="multichoice">
  <questiontext format="html"><text><![CDATA[${html}]]></text>${files}</questiontext>${extra}
  ${answers.map((text, at) => `<answer fraction="${at ? 0 : 100}"><text><![CDATA[${text}]]></text></answer>`).join('')}
</question>`;

export const moodleXml = (...questions) => `<?xml version="1.0"?>\n<quiz>${questions.join('')}</quiz>`;

const material = (text, type) =>
  `<material><mattext texttype="text/${type}">${escapeXml(text)}</mattext></material>`;

/** A Canvas item whose `correct` answers must all be chosen. */
export const qtiItem = (
  html,
  answers,
  correct,
  { type = 'multiple_choice_question', feedback = '' } = {},
) => `
<item ident="i${html.length}">
  <itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>${type}</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
  <presentation>${material(html, 'html')}<response_lid ident="r"><render_choice>
    ${answers.map((text, at) => `<response_label ident="a${at}">${material(text, 'plain')}</response_label>`).join('')}
  </render_choice></response_lid></presentation>
  <resprocessing>
    <respcondition><conditionvar><varequal>a0</varequal></conditionvar><displayfeedback linkrefid="a0_fb"/></respcondition>
    <respcondition><conditionvar>${correct.map((at) => `<varequal>a${at}</varequal>`).join('')}</conditionvar><setvar action="Set">100</setvar></respcondition>
  </resprocessing>
  <itemfeedback ident="general_fb">${material(feedback, 'html')}</itemfeedback>
</item>`;

export const qtiXml = (...items) =>
  `<questestinterop><assessment ident="q" title="Rocks"><section>${items.join('')}</section></assessment></questestinterop>`;

/** An import with its questions in one list, each one's key, and each skipped item as a line. */
export async function imported(input, options) {
  const result = await importFile(input, options);
  const questions = result.source?.categories?.flatMap((category) => category.questions) ?? [];
  return {
    ...result,
    questions,
    keys: questions.map(({ correct }) => correct),
    reasons: result.skipped.map(({ place, reason }) => `${place}: ${reason}`),
  };
}
