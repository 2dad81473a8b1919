import { isoDateOf } from '../../engine/calendar';
import { ATTEMPTS, isWon, rowsOf } from '../../engine/numble/game';
import { download, shareNatively } from '../shared/files';
import { urlWith } from '../shared/links';
import type { NumbleSession } from './session';

const MARKS = ['correct', 'present', 'absent'];

function headline({ t, game }: NumbleSession): string {
  const score = `${isWon(game!) ? game!.guesses.length : 'X'}/${ATTEMPTS}${game!.hard ? '*' : ''}`;
  return [t('numbleTitle'), game!.day && t('day', { n: game!.day }), score]
    .filter((part) => part)
    .join(' · ');
}

/** The marks alone, so that nothing is spoiled. */
export function patternText(session: NumbleSession): string {
  const squares = [session.settings.contrast ? '🟦' : '🟩', '🟧', '⬜'];
  const rows = rowsOf(session.game!).map(({ marks }) =>
    marks.map((mark) => squares[MARKS.indexOf(mark)]).join(''),
  );
  return [headline(session), ...rows].join('\n');
}

export function sharePicture(session: NumbleSession): void {
  const rows = rowsOf(session.game!);
  const canvas = document.createElement('canvas');
  canvas.width = 600;
  canvas.height = 140 + rows.length * 100;
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#191523';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#fff';
  pen.font = 'bold 32px sans-serif';
  pen.textAlign = 'center';
  pen.fillText(headline(session), 300, 65, 540);
  rows.forEach(({ marks }, y) =>
    marks.forEach((mark, x) => {
      const kind = MARKS.indexOf(mark);
      pen.fillStyle = ['#3a9d55', '#f5a142', '#5d5869'][kind]!;
      pen.beginPath();
      pen.roundRect(55 + x * 100, 100 + y * 100, 90, 90, kind === 1 ? 45 : 10);
      pen.fill();
    }),
  );
  canvas.toBlob(async (blob) => {
    const file = new File([blob!], 'humble-numble.png', { type: 'image/png' });
    if (!(await shareNatively({ files: [file] }))) download(file.name, file, file.type);
  });
}

/** A calendar event at eight each morning, in whatever time zone the calendar is. */
export function downloadReminder({ t, today, element, canLink }: NumbleSession): void {
  const stamp = (day: number) => `${isoDateOf(day).replace(/-/g, '')}T080000`;
  const title = t('numbleTitle')
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\s/g, ' ');
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:Chalkplay',
    'BEGIN:VEVENT',
    `UID:chalkplay-${Date.now()}`,
    `DTSTAMP:${stamp(today)}Z`,
    `DTSTART:${stamp(today + 1)}`,
    'DURATION:PT5M',
    'RRULE:FREQ=DAILY',
    `SUMMARY:${title}`,
    ...(canLink ? [`URL:${urlWith(element)}`] : []),
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${title}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ];
  download('humble-numble.ics', lines.join('\r\n').replace(/.{70}(?=.)/gu, '$&\r\n '), 'text/calendar');
}
