import { hash } from '../engine/random';
import type { Answer, MathNode, Picture, Question, RichText } from './format';
import { isText } from './load';
import { isMathTag } from './mathml';

/** An answer in its long form, whichever way the bank wrote it. */
export const contentOf = (answer: Answer): Picture & { text?: RichText } =>
  isText(answer) || Array.isArray(answer) ? { text: answer } : answer;

/** How the parts of a MathML element are joined when it is written on one line. */
const JOINERS: Record<string, string[]> = {
  mfrac: ['', '/'],
  msup: ['', '^'],
  msub: ['', '_'],
  msubsup: ['', '_', '^'],
  msqrt: ['√'],
  mroot: ['(', ')^(1/', ')'],
};

function oneLine(run: string | MathNode): string {
  if (isText(run)) return run;
  const [tag, , ...children] = run;
  const joiners = JOINERS[tag];
  const parts = children.map(oneLine);
  if (!joiners) return parts.join(/^mt(able|r)$/.test(tag) ? ', ' : '');
  const operands = (tag === 'msqrt' ? [parts.join('')] : parts).map((part) =>
    /^(.|[\d.]*)$/u.test(part) ? part : `(${part})`,
  );
  return [...operands, ''].map((operand, i) => (joiners[i] ?? '') + operand).join('');
}

/** Text with its maths on one line, for screen readers. */
export const plainText = (text: RichText = ''): string => [text].flat().map(oneLine).join('');

const isRun = (run: unknown): boolean =>
  isText(run) || (Array.isArray(run) && isMathTag(run[0]) && run[1] && run.slice(2).every(isRun));

const isRich = (text: RichText) => isText(text) || text.every(isRun);

const isContent = ({ text, image, alt = '' }: Picture & { text?: RichText }) =>
  isText(alt) && (image ? isText(image) && isRich(text ?? '') : text && isRich(text));

/** Whether a value from a bank or a save can be shown and answered. */
export function isQuestion(value: unknown): value is Question {
  try {
    const { question, answers, correct, explanation = '', fixed = [] } = value as Question;
    return !!(
      isContent({ ...(value as Question), text: question }) &&
      isRich(explanation) &&
      answers.length > 1 &&
      answers.map(contentOf).every(isContent) &&
      correct.length &&
      [...correct, ...fixed].every((place) => Number.isInteger(place) && answers[place]) &&
      Array.isArray(fixed)
    );
  } catch {
    return false;
  }
}

/** A name for a question that stays the same when it moves, or its wrong answers or explanation change. */
export const idOf = (question?: Question): string =>
  hash(
    JSON.stringify([
      question?.question,
      question?.image,
      question?.answers?.[question.correct?.[0] as number],
    ]),
  ).toString(36);
