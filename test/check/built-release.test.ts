// Under `versioning: release`, a built card's new version answers for all that changed since the last one.
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { lastBuiltRelease } from '../../src/features/check/built-release.js';
import { GuardError } from '../../src/util/errors.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import { broken, CONFIG, card, check, rulesOf, runPull } from './helpers.js';

afterAll(removeTempDirs);

const built = { command: 'cat card.txt' };
const printing = (value) => ({ 'card.txt': value });

/** The commits land on `main`, and then a branch releases the broken card as `version`. */
function releasing(version, ...commits) {
  const repo = createRepo({ [CONFIG]: { versioning: 'release' } });
  const ids = commits.map((files) => repo.commit(files));
  repo.branch('feature');
  repo.commit(printing(broken({ version })));
  return { repo, ids };
}

describe.concurrent("a built card's new version", () => {
  test('must cover a break that was merged since the last one', async () => {
    const commits = [printing(card({ version: '0.9.0' })), printing(card()), printing('junk'), printing(broken()), {}];
    const { repo, ids } = releasing('1.0.1', ...commits);
    for (const checked of [await check(repo, { built }), await runPull(repo, { built })]) {
      expect(rulesOf(checked)).toContain('version-not-bumped');
      expect(checked.report.cards[0].notes).toEqual([expect.stringContaining(ids[1].slice(0, 7))]);
    }
    repo.write(printing(broken({ version: '2.0.0' })));
    expect((await check(repo, { built })).report.passed).toBe(true);
  });

  test('is judged from the commit that brought the script, less what was waived', async () => {
    const { repo, ids } = releasing('1.1.0', printing(card()), printing(broken()));
    expect((await check(repo, { built })).report.passed).toBe(false);
    const { report } = await check(repo, { built, base: ids[0] });
    const waivers = report.cards[0].waivable.map((waiver) => ({ ...waiver, reason: 'Agreed' }));
    const waived = { ...printing(broken()), [CONFIG]: { versioning: 'release', waivers } };
    const tidied = { [CONFIG]: { versioning: 'release' } };
    const later = releasing('1.1.0', printing(card()), waived, tidied);
    expect((await check(later.repo, { built })).report.passed).toBe(true);
  });

  test('cannot be checked when the commits before do not build', async () => {
    const { repo } = releasing('1.0.1', printing('junk'), {}, {}, {}, printing(broken()));
    await expect(check(repo, { built })).rejects.toThrow(/the earlier commit.*set `base` to the last release/);
    const { report } = await check(repo, { built: { ...built, baseMissing: 'new' } });
    expect(report).toMatchObject({ passed: true, cards: [{ notes: [expect.stringContaining('base-missing')] }] });
  });
});

test('the search finds the earliest commit that builds the version, with few builds', async () => {
  const loaded = (version) => ({ path: 'card', text: JSON.stringify(card({ version })) });
  const lengths = fc.integer({ min: 1, max: 300 });
  const property = fc.asyncProperty(
    lengths,
    fc.nat(300),
    fc.array(lengths, { maxLength: 3 }),
    async (same, older, bad) => {
      const parentOf = async (commit) => ({
        commit,
        parent: +commit + 1 < same + older ? `${+commit + 1}` : undefined,
      });
      let builds = 0;
      const found = await lastBuiltRelease(
        loaded('2.0.0'),
        { baseCommit: '0', mainLine: { lastChange: parentOf } },
        async (commit) => {
          builds++;
          return bad.includes(+commit) ? new GuardError('It failed') : loaded(+commit < same ? '2.0.0' : '1.0.0');
        },
      );
      expect(+found.commit).toBe([...Array(same).keys()].findLast((steps) => !bad.includes(steps)));
      expect(builds).toBeLessThan(20);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 60 });
});
