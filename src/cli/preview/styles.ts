export const styles = `
:root {
  color-scheme: light dark;
  --page: #faf9fd; --card: #fff; --ink: #221d33; --soft: #59536b; --line: #ddd8ea;
  --accent: #54359e; --error: #b3261e; --warning: #7d5200; --fine: #2c6425;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #17141f; --card: #221e2e; --ink: #f1eef9; --soft: #b9b3cb; --line: #3c3650;
    --accent: #c5b1fa; --error: #ffaaa3; --warning: #f0c469; --fine: #9bd691;
  }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header, nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; }
header { padding: .75rem 1rem; border-bottom: 1px solid var(--line); background: var(--card); }
header > a { font-weight: 700; text-decoration: none; }
main { max-width: 56rem; margin: auto; padding: 0 1rem 3rem; }
a { color: var(--accent); }
[aria-current] { color: var(--ink); text-decoration: none; }
h1, h2 { margin: 1.5rem 0 .5rem; line-height: 1.2; }
p, pre, figure { margin: .3rem 0; }
pre { padding: .3rem .6rem; border-radius: .3rem; background: var(--page); white-space: pre-wrap; }
pre:empty { display: none; }
.note, figcaption { color: var(--soft); font-size: .9rem; font-weight: 400; }
.error { --level: var(--error); }
.warning { --level: var(--warning); }
.fine { --level: var(--fine); }
strong { color: var(--level); }
.problems { padding: 0; list-style: none; }
.problems li { margin: .75rem 0; padding: .5rem 1rem; border-inline-start: .3rem solid var(--level); background: var(--card); }
.entries { padding: 0; list-style: none; counter-reset: entry; }
.entries > li { margin-bottom: .6rem; padding: .6rem 1rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); counter-increment: entry; }
.question { font-weight: 600; }
.question::before { content: counter(entry) '. '; color: var(--soft); }
.equations { display: grid; grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr)); gap: 0 .6rem; }
.text { white-space: pre-wrap; }
.correct { color: var(--fine); font-weight: 600; }
.mark { font-size: .8rem; white-space: nowrap; }
img { max-width: 100%; height: 8rem; object-fit: contain; border-radius: .3rem; background: #fff; }
math { direction: ltr; font-size: 1.15em; font-weight: 400; white-space: normal; }
math[display] { margin: .4rem 0; }
`;
