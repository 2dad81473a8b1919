import { hash } from '../../src/engine/random';

/** A YAML bank whose only category holds these lines, which start on line 6 with six spaces added. */
export const withQuestions = (lines) =>
  `kind: questions\ntitle: Quiz\ncategories:\n  - name: Mixed\n    questions:\n${lines.replace(/^/gm, '      ')}\n`;

export const withEquations = (equations, head = '') =>
  `kind: equations\ntitle: Sums\n${head}equations:\n${equations.map((entry) => `  - ${entry}\n`).join('')}`;

export const sourceOf = (questions, more = {}) => ({
  kind: 'questions',
  title: 'Quiz',
  categories: [{ name: 'Mixed', questions }],
  ...more,
});

/** Words that compress no better than real prose. */
const words = (count, seed) =>
  Array.from({ length: count }, (_, at) => hash(`${hash(`${seed} ${at}`) % 3000}`).toString(36)).join(' ');

/** A valid source of `count` questions, dealt out among `categories`. */
export function largeSource({ count, categories = 9, length = 10 }) {
  const question = (id) => {
    const answers = [0, 1, 2, 3].map((place) => `${words(2, `${id}a${place}`)} ${place}`);
    return {
      question: `${id} ${words(length, id)}?`,
      answers,
      correct: answers[id % 4],
      explanation: words(length, `${id}e`),
    };
  };
  const category = (index) => ({
    name: `${words(2, `c${index}`)} ${index}`,
    questions: Array.from({ length: Math.ceil((count - index) / categories) }, (_, at) =>
      question(at * categories + index),
    ),
  });
  return {
    kind: 'questions',
    title: 'Large',
    categories: Array.from({ length: categories }, (_, at) => category(at)),
  };
}

export const svg = (size = 1) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;
