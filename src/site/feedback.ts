import { postFeedback } from '../bank/feedback';
import { copyFrom } from './copy';
import { byId, pageData } from './dom';

interface Way {
  button: string;
  where: string;
  /** Resolves to what to tell the writer. */
  send(): Promise<string>;
}

const address = pageData<string>('feedback');
const form = byId<HTMLFormElement>('form');
const message = form.querySelector('textarea')!;
const button = byId<HTMLButtonElement>('send');
const isEndpoint = address.includes('://');

const byPost = (): Way => ({
  button: 'Send',
  where: `It goes to the owner of this site, through ${new URL(address).host}.`,
  async send() {
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    if (!(await postFeedback(address, fields)))
      return 'It could not be sent. Your message is still here: try again in a moment.';
    form.reset();
    return 'Thank you. Your message has been received.';
  },
});

const byMail = (): Way => ({
  button: 'Write the email',
  where: `This opens your mail program, with a message to ${address}.`,
  async send() {
    const subject = encodeURIComponent(form.querySelector('select')!.selectedOptions[0]!.text);
    location.href = `mailto:${address}?subject=${subject}&body=${encodeURIComponent(message.value)}`;
    return 'Send it from your mail program. Nothing has been sent yet.';
  },
});

const byHand = (): Way => ({
  button: 'Copy the message',
  where:
    'This site has no address for feedback. Copy your message, and send it to whoever gave you the link.',
  send: () => copyFrom(message),
});

const way = (isEndpoint ? byPost : address ? byMail : byHand)();
button.textContent = way.button;
byId('where').textContent = way.where;
byId('reply').hidden = !isEndpoint;

let sending = false;
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  byId('status').textContent = '';
  byId('status').textContent = await way.send();
  sending = false;
});
