import type { Gradebook, Interaction } from './gradebook';
import { newProgress, type Progress, readProgress, scoreOf, writeProgress } from './progress';

const numberIn = (text: string) => (Number.isNaN(parseFloat(text)) ? undefined : parseFloat(text));

/** A learner's work on the lesson, kept in step with the gradebook. */
export class Attempt {
  progress: Progress;
  /** The best finished score, which playing again never lowers. */
  best?: number;
  readonly passMark: number;
  /** Whether the LMS took the latest save. */
  saved = true;
  private lastMarkAt = performance.now();

  constructor(
    private readonly gradebook: Gradebook,
    bankVersion: string,
    passMark: number,
    private readonly onChange: () => void,
  ) {
    this.progress = readProgress(gradebook.get('cmi.suspend_data'), bankVersion) ?? newProgress(bankVersion);
    // A teacher can change the mark in some LMSs.
    this.passMark = numberIn(gradebook.get('cmi.student_data.mastery_score')) ?? passMark;
    if (/^(passed|failed|completed)$/.test(gradebook.get('cmi.core.lesson_status')))
      this.best = numberIn(gradebook.get('cmi.core.score.raw'));
  }

  get score(): number | undefined {
    return scoreOf(this.progress);
  }

  /**
   * No score is sent before the end: given one, an LMS that knows the pass mark passes or fails the learner
   * on leaving. Without "incomplete", Moodle would record a page that was only opened as completed.
   */
  save(changes: Partial<Progress> = {}): void {
    Object.assign(this.progress, changes);
    const { score, passMark } = this;
    if (score !== undefined) this.best = Math.max(score, this.best ?? 0);
    const standing =
      this.best === undefined
        ? { 'cmi.core.lesson_status': 'incomplete' }
        : {
            'cmi.core.score.min': 0,
            'cmi.core.score.max': 100,
            'cmi.core.score.raw': this.best,
            'cmi.core.lesson_status': this.best >= passMark ? 'passed' : 'failed',
          };
    this.saved = this.gradebook.commit({
      ...standing,
      'cmi.suspend_data': writeProgress(this.progress),
      'cmi.core.exit': score === undefined ? 'suspend' : '',
    } as Record<string, string | number>);
    this.onChange();
  }

  mark(interaction: Interaction, snapshot?: string): void {
    this.gradebook.note(interaction, performance.now() - this.lastMarkAt);
    this.lastMarkAt = performance.now();
    this.save({ marks: [...this.progress.marks, interaction.correct], snapshot });
  }

  restart(): void {
    this.progress = newProgress(this.progress.bank);
    this.lastMarkAt = performance.now();
    this.save();
  }
}
