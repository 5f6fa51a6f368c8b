// The promises again, in real repositories, where a card can also move, break, go into code or be let go.
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { CARD, CONFIG, check, TODAY } from '../check/helpers.js';
import { json } from '../support/cards.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import {
  announcesBreak,
  cardOf,
  editsOf,
  firstAgent,
  followSteps,
  moveVersion,
  unwaivedBreaks,
  withEdits,
} from './agent-model.js';

afterAll(removeTempDirs);

const [IN_CODE, UNGUARDED] = ['app/main.py', 'archive/old.json'];
const PLACES = [CARD, 'parcels/.well-known/agent-card.json', IN_CODE];

function inPython(card) {
  const argument = ([key, value]) =>
    `    ${key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}=${JSON.stringify(value).replaceAll(':true', ':True')},\n`;
  return `from a2a.types import AgentCard\n\ncard = AgentCard(\n${Object.entries(card).map(argument).join('')})\n`;
}

function filesOf({ place, broken, ...agent }) {
  const text = place === IN_CODE ? inPython(cardOf(agent)) : json(cardOf(agent));
  const absent = Object.fromEntries([...PLACES, UNGUARDED].map((path) => [path, null]));
  return { ...absent, [place]: broken ? text.slice(0, text.lastIndexOf('"name"')) : text };
}

const pullRequest = fc.record({
  edits: editsOf(['reword', 'addSkill', 'dropSkill', 'flag', 'mode', 'move', 'header']),
  move: fc.constantFrom('keep', 'keep', 'patch', 'minor', 'major'),
  title: fc.constantFrom('fix: it', 'feat!: it'),
  place: fc.constantFrom(undefined, undefined, ...PLACES),
  mishap: fc.constantFrom(
    undefined,
    undefined,
    undefined,
    'breaks the file',
    'pushes a broken file first',
    'archives it',
    'ignores it',
  ),
});

const histories = fc.sample(
  fc.record({
    versioning: fc.constantFrom('semver', 'release'),
    pulls: fc.array(pullRequest, { minLength: 4, maxLength: 4 }),
  }),
  { seed: 5, numRuns: 5 },
);

test.concurrent.each(histories)('history %#, under $versioning', async ({ versioning, pulls }) => {
  let base = { ...firstAgent('1.4.2'), place: CARD };
  let released = base;
  const repo = createRepo({ ...filesOf(base), [CONFIG]: { versioning } });
  const run = async ({ head, title }, config = {}) => {
    repo.write({ ...filesOf(head), [CONFIG]: { versioning, ...config } });
    return (await check(repo, { base: 'HEAD', title })).report;
  };

  for (const { edits, move, title, place = base.place, mishap } of pulls) {
    let pull = { head: { ...withEdits(base, edits, TODAY), version: moveVersion(base.version, move), place }, title };
    const story = () => json({ base, pull, mishap });
    if (mishap === 'breaks the file')
      expect((await run({ head: { ...base, broken: true }, title })).passed, story()).toBe(false);
    if (mishap === 'archives it')
      expect((await run({ head: { ...base, place: UNGUARDED }, title })).passed, story()).toBe(false);
    if (mishap === 'pushes a broken file first') repo.commit(filesOf({ ...base, broken: true }));
    if (mishap === 'ignores it') {
      const { passed, configChanges } = await run({ head: base, title }, { ignore: [base.place] });
      expect([passed, configChanges.join()], story()).toEqual([true, expect.stringContaining(base.place)]);
    }

    const report = await run(pull);
    if (!report.passed) {
      pull = followSteps(
        report.cards.flatMap(({ toPass }) => toPass),
        base,
        pull,
      );
      expect(await run(pull), story()).toMatchObject({ passed: true });
    }
    const { head } = pull;
    const isLeftToRelease = versioning === 'release' && head.version === base.version;
    if (isLeftToRelease && unwaivedBreaks(base, head, []).length > 0) expect(pull.title, story()).toContain('!');
    if (!isLeftToRelease && unwaivedBreaks(released, head, []).length > 0)
      expect(announcesBreak(released.version, head.version, versioning), story()).toBe(true);
    repo.commit({}, pull.title);
    [base, released] = [head, isLeftToRelease ? released : head];
  }
});
