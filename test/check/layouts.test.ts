// Random layouts of cards, links and schema files. Each way of reading a change must give the same findings.
import { posix } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { createRepo, link, removeTempDirs } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';
import { atMost, broken, CONFIG, card, cardWithSchema, check, runEvent } from './helpers.js';

afterAll(removeTempDirs);

const PATHS = [
  '.well-known/agent.json',
  '.well-known/agent-card.json',
  'a/agent.json',
  'a/x.json',
  'agent_cards/é.json',
  'tests/agent.json',
];
const FOLDERS = ['.well-known', 'a', 'agent_cards'];

const content = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.constantFrom(card(), broken(), card({ name: 'search' }), cardWithSchema('../s.json'), {}, '{'),
  },
  fc.constantFrom(...PATHS).map((path) => link(posix.join('..', path))),
);

const layout = fc
  .record({
    files: fc.dictionary(fc.constantFrom(...PATHS), content, { maxKeys: 4 }),
    schema: fc.constantFrom(atMost(5), atMost(9), null),
    config: fc.constantFrom(null, null, { cards: ['*/*.json'] }, { ignore: ['a/**'] }),
    linked: fc.option(fc.tuple(fc.constantFrom(...FOLDERS), fc.constantFrom(...FOLDERS)), { freq: 2 }),
  })
  .map(({ files, schema, config, linked }) => ({
    ...Object.fromEntries([...FOLDERS, 'tests'].map((folder) => [folder, null])),
    ...files,
    's.json': schema,
    [CONFIG]: config,
    README: 'Agents',
    // Last, so that it takes the place of the folder's files.
    ...(linked && { [`./${linked[0]}`]: link(linked[1]) }),
  }));

const outcome = (checking) =>
  checking.then(
    ({ report: { cards, problems, passed } }) => ({ cards, problems, passed }),
    ({ message }) => message,
  );

// A link on Windows is made for a file or for a folder, and these layouts turn one into the other.
test.skipIf(WINDOWS)('a change gets the same findings, whether it is unstaged, committed or pushed', async () => {
  const property = fc.asyncProperty(layout, layout, async (before, after) => {
    const repo = createRepo(before);
    const base = repo.sha();
    repo.write(after);
    const unstaged = await outcome(check(repo));
    const head = repo.commit();
    const committed = await outcome(check(repo, { base }));
    const pushed = runEvent({ url: repo.dir }, { event: 'push', before: base, after: head }, { workspace: repo.dir });
    expect(await outcome(pushed)).toEqual(committed);
    expect(unstaged).toEqual(committed);
  });
  await fc.assert(property, { seed: 11, numRuns: 25, endOnFailure: true });
});
