import { Attempt } from './attempt';
import { Gradebook } from './gradebook';
import type { Lesson } from './lesson';
import { duelWidget, numbleWidget } from './widgets';

/** Runs the page of a SCORM pack. It knows the widgets only by their public attributes and events. */
const byId = (id: string) => document.getElementById(id)!;

const lesson: Lesson = JSON.parse(byId('lesson').textContent!);
const isNumble = lesson.bank.kind === 'equations';
const gradebook = new Gradebook();
const attempt = new Attempt(gradebook, lesson.bank.version, lesson.passMark, render);

/** How many marks the learner had when the game on the stage began. */
let marksAtStart = 0;

const say = (key: string, values: Record<string, string | number> = {}) =>
  lesson.strings[key]!.replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`);

const percent = (score: number) =>
  (score / 100).toLocaleString(document.documentElement.lang, { style: 'percent' });

/** Rewriting the same words would make a screen reader say them again. */
function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function outcome(score: number): string {
  const { passMark, best = score } = attempt;
  const verdict = say(score >= passMark ? 'lmsPassed' : 'lmsFailed', {
    score: percent(score),
    mark: percent(passMark),
  });
  return best > score ? `${verdict} ${say('lmsBest', { score: percent(best) })}` : verdict;
}

function render(): void {
  const { score, progress } = attempt;
  const finished = score !== undefined;
  const notice = { absent: 'lmsAbsent', review: 'lmsReview', recording: !attempt.saved && 'lmsFailing' }[
    gradebook.state
  ];
  const place = { number: marksAtStart + 1, total: progress.total ?? 0 };
  write('notice', notice ? say(notice) : '');
  write('progress', isNumble && !finished ? say('lmsPuzzle', place) : '');
  write('outcome', finished ? outcome(score) : '');
  write('next', say(finished ? 'lmsAgain' : 'lmsNext'));
  const wasHidden = byId('next').hidden;
  byId('next').hidden = !finished && !(isNumble && progress.marks.length > marksAtStart);
  // An LMS's frame is often shorter than the game.
  if (wasHidden) byId('next').scrollIntoView({ block: 'nearest' });
}

function play(): void {
  marksAtStart = attempt.progress.marks.length;
  byId('stage').replaceChildren((isNumble ? numbleWidget : duelWidget)(lesson, attempt));
}

if (attempt.score === undefined) play();
attempt.save();

byId('next').addEventListener('click', () => {
  if (attempt.score !== undefined) attempt.restart();
  play();
  render();
  // The button has just gone, so the keyboard needs somewhere to be.
  Object.assign(byId('stage'), { tabIndex: -1 }).focus();
});

// Every move is already saved. These add only the time since, and the end of the session.
document.addEventListener('visibilitychange', () => document.hidden && attempt.save());
addEventListener('pagehide', () => {
  attempt.save();
  gradebook.finish();
});
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
