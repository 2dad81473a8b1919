import type { NumbleSession } from './session';

/** Resolves to whether the endpoint took the message. A redirect is no proof: it may lead to a login page. */
async function post(endpoint: string, fields: Record<string, string>): Promise<boolean> {
  const response = await fetch(endpoint, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers: { Accept: 'application/json' },
    credentials: 'omit',
    redirect: 'error',
    signal: AbortSignal.timeout(30_000),
  });
  return response.ok && !/"(ok|success)":\s*"?false/.test(await response.text());
}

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
  const accepted = await post(address, { topic, message, email }).catch(() => false);
  fields.sending = '';
  if (accepted && fields.message === message) fields.message = '';
  session.say(t(accepted ? 'sent' : 'notSent'));
}
