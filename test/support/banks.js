import { stringify } from 'yaml';

/** Would run, end an element, fill a slot or expand in a replacement, if it were ever taken for more than text. */
export const MARKUP = `</script><img src=x onerror=hacked()><!--#banks--> "&amp;' $& ]]> [gallery]`;

export const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="9"/></svg>';

/** A YAML bank of one category. The right answer is always "yes". `each` adds to every question. */
export const questionsYaml = (count, rest = {}, each = {}) =>
  stringify({
    kind: 'questions',
    title: 'Biology',
    categories: [
      {
        name: rest.title ?? 'Cells',
        questions: Array.from({ length: count }, (_, i) => ({
          question: `Question ${i}?`,
          answers: ['no', 'yes', 'never'],
          correct: 'yes',
          ...each,
        })),
      },
    ],
    ...rest,
  });

export const equationsYaml = (equations, rest = {}) =>
  stringify({ kind: 'equations', title: 'Sums', equations, ...rest });

/** A bank of one question with markup in every field. */
export const markupYaml = () =>
  questionsYaml(
    1,
    { title: MARKUP, description: MARKUP },
    { question: MARKUP, answers: ['yes', MARKUP], explanation: MARKUP },
  );
