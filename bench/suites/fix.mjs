import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardText, range, skill } from '../cards.mjs';
import { bareNode, medians, printRatio } from '../measure.mjs';
import { command, commit, withRepositories } from '../repositories.mjs';

const UNCHANGED = () => ({});
const HALF_THE_SKILLS_GONE = (skills) => ({ skills: skills.filter((_, index) => index % 2 === 0) });
const NO_STREAMING = () => ({ capabilities: {} });

const filesOf = (cards, count, change) =>
  range(cards, (card) => {
    const skills = range(count, (index) => skill(`task-${card}-${index}`));
    return [`agent-${card}/agent-card.json`, cardText({ name: `agent-${card}`, skills, ...change(skills) })];
  });

/** Each timed task comes after one that undoes the edits of the last. */
const timed = (name, { cwd, head }, ...args) => ({
  [`reset ${name}`]: () => {
    for (const [path, text] of head) writeFileSync(join(cwd, path), text);
  },
  [name]: command(cwd, args).run,
});

export default () =>
  withRepositories(async (create) => {
    /** A repository in which every card has the same uncommitted change. */
    const make = (cards, skills, change = HALF_THE_SKILLS_GONE) => ({
      cwd: create('main', [commit('main', 0, filesOf(cards, skills, UNCHANGED))]),
      head: filesOf(cards, skills, change),
    });
    const [one, huge] = [make(1, 4), make(1, 20_000)];
    const tasks = {
      bare: bareNode,
      ...timed('one', one, 'fix'),
      ...timed('deprecate', one, 'deprecate', 'task-0-0'),
      ...timed('hundred', make(100, 4), 'fix'),
      ...timed('thousand', make(1000, 4), 'fix'),
      ...timed('bumps', make(1000, 4, NO_STREAMING), 'fix'),
      ...timed('large', make(1, 2000), 'fix'),
      ...timed('huge', huge, 'fix'),
      ...timed('diff', huge, 'fix', '--dry-run'),
    };
    const ms = await medians(tasks, 5);
    printRatio('fix of one card / node -e 0', ms.one, ms.bare);
    printRatio('deprecate / node -e 0', ms.deprecate, ms.bare);
    printRatio('fix of 1,000 cards, a bump in each / node -e 0', ms.bumps, ms.bare, { atMost: 60 });
    printRatio('fix of 1,000 cards, two skills back in each / node -e 0', ms.thousand, ms.bare, { atMost: 60 });
    printRatio('fix of 1,000 cards / 100', ms.thousand, ms.hundred, { atMost: 12 });
    printRatio('fix that puts back 10,000 skills / 1,000', ms.huge, ms.large, { atMost: 12 });
    printRatio('the same as a dry run / written', ms.diff, ms.huge);
  });
