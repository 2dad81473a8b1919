import { postFeedback } from '../../bank/feedback';
import type { NumbleSession } from './session';

export async function sendFeedback(session: NumbleSession): Promise<void> {
  const { t, fields } = session;
  const { topic = 'problem', message = '', email = '' } = fields;
  const address = session.props.feedback!;
  if (fields.sending) return;
  if (topic !== 'reminders' && !message.trim()) return session.say(t('needMessage'));
  if ((topic === 'reminders' || email) && !/.@./.test(email)) return session.say(t('needEmail'));

  if (/^[^/]+@[^/]+$/.test(address)) {
    const [subject, body] = [t(topic as 'problem'), `${message}\n${email}`].map(encodeURIComponent);
    open(`mailto:${address.replace('mailto:', '')}?subject=${subject}&body=${body}`);
    return session.say(t('mailOpened'));
  }
  fields.sending = topic;
  const accepted = await postFeedback(address, { topic, message, email });
  fields.sending = '';
  if (accepted && fields.message === message) fields.message = '';
  session.say(t(accepted ? 'sent' : 'notSent'));
}
