import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Git } from '../../src/io/git/git.js';
import { Listing } from '../../src/io/trees/listing.js';
import { createRepo, GIT_ENV, removeTempDirs } from '../support/git-repo.js';

afterAll(removeTempDirs);

test('searching the raw listing agrees with going through its paths', async () => {
  // These sort on either side of the slash, and differently as UTF-8 and as UTF-16.
  const name = fc.string({
    unit: fc.constantFrom('a', '-', '0', ' ', '\t', 'é', '～', '😀'),
    minLength: 1,
    maxLength: 2,
  });
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => `${names.join('/')}.f`);
  const all = [...new Set(fc.sample(path, { seed: 11, numRuns: 500 }))];
  const present = all.slice(0, 250);
  const repo = createRepo(Object.fromEntries(present.map((file) => [file, 'x'])));
  const list = () => Listing.of(new Git(repo.dir, GIT_ENV), 'HEAD');

  const listing = await list();
  expect(all.filter((file) => listing.get(file))).toEqual(present);
  for (const folder of new Set(all.map((file) => file.split('/')[0]))) {
    expect(listing.under(folder).sort()).toEqual(present.filter((file) => file.startsWith(`${folder}/`)).sort());
  }
  expect((await list()).search(/a\.f\0/).sort()).toEqual(present.filter((file) => file.endsWith('a.f')).sort());
});
