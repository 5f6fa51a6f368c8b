// Runs `fix` over every real change in ../shared/cards, as one repository with a folder for each.
// Each card must then pass or have what is left named, and a second `fix` must change nothing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../../bench/measure.mjs';
import { commit, withRepositories } from '../../bench/repositories.mjs';

const CARDS = '../shared/cards';
const real = readFileSync(join(CARDS, 'pairs.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
// Undone, a change that adds skills removes them, which few real ones do.
const pairs = [...real, ...real.map(({ base, head }) => ({ base: head, head: base }))].map((pair, index) => ({
  ...pair,
  path: `pair-${index}/.well-known/agent-card.json`,
}));

const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const errorsOf = (card) =>
  card.problems.filter(({ severity }) => severity === 'error').map(({ rule, subject }) => `${rule} ${subject}`);

await withRepositories((create) => {
  const bases = pairs.map(({ path, base }) => [path, readFileSync(join(CARDS, base), 'utf8')]);
  const cwd = create('main', [commit('main', 0, bases)]);
  for (const { path, head } of pairs) writeFileSync(join(cwd, path), readFileSync(join(CARDS, head)));
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const guard = (...args) => spawnSync(process.execPath, [CLI, ...args, '--today', '2027-01-15'], options);
  const check = () =>
    new Map(JSON.parse(guard('check', '--format', 'json').stdout).cards.map((card) => [card.path, card]));
  const texts = () => pairs.map(({ path }) => readFileSync(join(cwd, path), 'latin1'));

  const [before, heads] = [check(), texts()];
  const { status, stdout, stderr } = guard('fix');
  const [after, fixed] = [check(), texts()];
  const failing = pairs.filter(({ path }) => after.get(path)?.passed === false);
  assert.equal(status, failing.length > 0 ? 1 : 0, stderr);
  for (const { path, head } of failing) {
    const [, left = ''] = stdout.split(`Left for you to do in \`${path}\`:\n`);
    const lines = left.split('\n\n', 1)[0].split('\n');
    for (const { text, remedy } of after.get(path).toPass) {
      const line = lines.find((item) => item.includes(text));
      assert.ok(line, `${head}: fix did not name "${text}"`);
      assert.ok(
        !remedy || /\. [A-Z]/.test(line.slice(text.length)),
        `${head}: fix gave no reason for leaving "${text}"`,
      );
    }
    const known = new Set(errorsOf(before.get(path)));
    assert.deepEqual(
      errorsOf(after.get(path)).filter((error) => !known.has(error)),
      [],
      `${head}: fix made new errors`,
    );
  }
  assert.equal(guard('fix').status, status);
  assert.deepEqual(texts(), fixed, 'A second fix changed a card');

  const edited = fixed.filter((text, index) => text !== heads[index]).length;
  assert.ok(edited > 0, 'fix edited no card');
  const failed = [...before.values()].filter(({ passed }) => !passed).length;
  console.log(
    `fix: ${real.length} changes and their reverts; ${failed} blocked before it, ${edited} edited, ${failing.length} left to a person`,
  );
  if (process.argv.includes('--verbose')) console.log(stdout);
});
