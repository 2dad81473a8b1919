import { strToU8, zipSync } from 'fflate';
import type { Sample } from './banks';

const rows = (all: Sample[]) => [
  ['Question', 'Answer 1', 'Answer 2', 'Answer 3', 'Answer 4', 'Correct answer'],
  ...all.map(({ question, answers }) => [question, ...answers, '1']),
];
const each = <T>(items: T[], write: (item: T, index: number) => string) => items.map(write).join('\n');

function xlsx(all: Sample[]): Uint8Array {
  const cells = (row: string[], y: number) =>
    each(row, (text, x) => `<c r="${'ABCDEF'[x]}${y + 1}" t="inlineStr"><is><t>${text}</t></is></c>`);
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${office}"><sheets><sheet name="Quiz" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${each(rows(all), (row, y) => `<row r="${y + 1}">${cells(row, y)}</row>`)}</sheetData></worksheet>`,
    ),
  });
}

const moodle = ({ question, answers }: Sample) =>
  `<question type="multichoice"><questiontext format="html"><text>${question}</text></questiontext><single>true</single>
  ${each(answers, (answer, i) => `<answer fraction="${i ? 0 : 100}"><text>${answer}</text></answer>`)}</question>`;

const material = (text: string) => `<material><mattext>${text}</mattext></material>`;
const qti = ({ question, answers }: Sample, id: number) =>
  `<item ident="q${id}"><presentation>${material(question)}<response_lid ident="r" rcardinality="Single"><render_choice>
  ${each(answers, (answer, i) => `<response_label ident="a${i}">${material(answer)}</response_label>`)}
  </render_choice></response_lid></presentation><resprocessing><respcondition><conditionvar><varequal respident="r">a0</varequal>
  </conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition></resprocessing></item>`;

/** The same questions in each format that `import` reads, by file name. */
export const formats: Record<string, (all: Sample[]) => string | Uint8Array> = {
  'sheet.csv': (all) => each(rows(all), (row) => row.join(',')),
  'sheet.xlsx': xlsx,
  'gift.txt': (all) => each(all, ({ question, answers }) => `${question} {=${answers.join(' ~')}}\n`),
  'aiken.txt': (all) =>
    each(
      all,
      ({ question, answers }) =>
        `${question}\n${each(answers, (answer, i) => `${'ABCD'[i]}. ${answer}`)}\nANSWER: A\n`,
    ),
  'moodle.xml': (all) => `<quiz>${each(all, moodle)}</quiz>`,
  'qti.xml': (all) =>
    `<questestinterop><assessment title="Quiz"><section>${each(all, qti)}</section></assessment></questestinterop>`,
  'opentdb.json': (all) =>
    JSON.stringify(
      all.map(({ category, question, answers: [right, ...wrong] }) => ({
        category,
        question,
        correct_answer: right,
        incorrect_answers: wrong,
      })),
    ),
  'original.json': (all) =>
    JSON.stringify(all.map(({ question, answers }) => ({ question, answers, correctAnswer: 0 }))),
};
