// The ways in which a repository's layout or history could let a break through, or block a repair.
import { createServer } from 'node:http';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { MAX_FILE_BYTES } from '../../src/util/size-limit.js';
import { runCli } from '../support/cli.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import {
  atMost,
  broken,
  CARD,
  CONFIG,
  card,
  cardWithSchema,
  check,
  checkEdit,
  outline,
  rulesOf,
  runPull,
  skill,
} from './helpers.js';

afterAll(removeTempDirs);

const NOT_FOUND = '{"error":"Not Found"}';
const HUGE = Buffer.alloc(MAX_FILE_BYTES + 1, ' ');

/** Commits each of `steps` on main, and the last on the branch `feature`. */
function historyOf(...steps) {
  const repo = createRepo(steps[0]);
  for (const step of steps.slice(1, -1)) repo.commit(step);
  repo.branch('feature');
  repo.commit(steps.at(-1));
  return repo;
}

describe('every source goes through one gate', () => {
  const sdkForm = (name) => ({
    ...card({ protocolVersion: undefined, url: undefined, security: undefined }),
    supportedInterfaces: [{ url: 'https://billing.acme.dev/a2a', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    securitySchemes: { key: { scheme: { $case: 'apiKeySecurityScheme', value: { location: 'header', name } } } },
    securityRequirements: [{ schemes: { key: { list: [] } } }],
  });

  async function byEveryRoad(base, head) {
    const repo = createRepo({ [CARD]: base });
    repo.write({ [CARD]: head, 'old.txt': base });
    const server = createServer((_request, response) => response.end(base));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => server.close());
    const run = (...args) => runCli([...args, '--format', 'json'], { cwd: repo.dir, input: base });
    return Promise.all([
      run('check'),
      ...['old.txt', `HEAD:${CARD}`, '-', `http://127.0.0.1:${server.address().port}/`].map((old) =>
        run('diff', old, CARD),
      ),
      run('check', '--card-command', `cat ${CARD}`),
      run('check', '--base-file', 'old.txt', '--head-file', CARD),
    ]);
  }

  test('an error body as the base cannot be checked', async () => {
    const results = await byEveryRoad(NOT_FOUND, card());
    expect(results.map(({ status, stderr }) => [status, /not an agent card/.test(stderr)])).toEqual(
      Array(7).fill([2, true]),
    );
  });

  test("a header renamed inside the SDK's form is major", async () => {
    const results = await byEveryRoad(JSON.stringify(sdkForm('X-Key')), sdkForm('X-Token'));
    expect(results.map(({ status, json }) => [status, json.requiredBump])).toEqual(Array(7).fill([1, 'major']));
  });
});

describe('a base that cannot be read', () => {
  test('is read past comments and trailing commas', async () => {
    const sloppy = `// Billing\n${JSON.stringify(card()).replace(/}$/, ',}')}`;
    expect(outline(await checkEdit({ [CARD]: sloppy }, { [CARD]: broken() }))).toEqual([`${CARD} changed major`]);
  });

  test.each([
    ['cut short', '{"name": "billing", "skills": ['],
    ['an error body', NOT_FOUND],
    ['too large', HUGE],
    ['too deep', `{"name": "billing", "defaultInputModes": [], "url": ${'['.repeat(300)}${']'.repeat(300)}}`],
  ])('being %s, gives way to the last revision that can be', async (_how, text) => {
    const repo = historyOf({ [CARD]: card() }, { [CARD]: text }, { 'README.md': 'Hello' }, { [CARD]: broken() });
    const checked = await check(repo);
    expect([outline(checked), checked.report.cards[0].notes.join()]).toEqual([
      [`${CARD} changed major`],
      expect.stringContaining('last revision'),
    ]);
    repo.write({ [CARD]: card() });
    expect((await check(repo)).report.passed).toBe(true);
  });

  test('is looked for in the Action too, and its deletion is still a deletion', async () => {
    const steps = [{ [CARD]: card() }, { [CARD]: '{' }, { 'README.md': 'Hello' }];
    expect(outline(await runPull(historyOf(...steps, { [CARD]: broken() })))).toEqual([`${CARD} changed major`]);
    expect(outline(await check(historyOf(...steps, { [CARD]: null })))).toEqual([`${CARD} removed major`]);
  });

  test('had no client if it never could be, so its repair passes', async () => {
    expect((await checkEdit({ [CARD]: '{"name": ' }, { [CARD]: card() })).report.passed).toBe(true);
    const saved = await checkEdit({ [CARD]: NOT_FOUND }, { [CARD]: card() }, { built: { baseMissing: 'new' } });
    expect(saved.report.passed).toBe(true);
    expect((await checkEdit({ [CARD]: NOT_FOUND }, { [CARD]: null })).report.passed).toBe(true);
  });

  test('for a schema file past the limit stops only the change that keeps it so', async () => {
    const repo = createRepo({ [CARD]: cardWithSchema('../in.json'), 'in.json': atMost(9) });
    repo.commit({ 'in.json': HUGE });
    repo.write({ 'README.md': 'Hello' });
    expect((await check(repo)).report.passed).toBe(true);
    repo.write({ [CARD]: { ...cardWithSchema('../in.json'), version: '1.0.1' } });
    await expect(check(repo)).rejects.toThrow('`in.json` is larger');
    repo.write({ 'in.json': atMost(5) });
    expect(outline(await check(repo))).toEqual([`${CARD} changed major`]);
  });
});

describe.concurrent('a guarded card stays guarded', () => {
  test('no card is an error, unless that is allowed, there are pins, or the last card retires', async () => {
    const [before, after] = [{ 'agent.json': { model: 'large' } }, { 'README.md': 'Hello' }];
    const { report } = await checkEdit(before, after);
    expect(report).toMatchObject({ passed: false, problems: [{ message: expect.stringContaining('`agent.json`') }] });
    const passing = await Promise.all([
      checkEdit(before, after, { allowNoCards: true }),
      checkEdit({ '.github/agent-card-guard.lock.json': { lockVersion: 1, pins: [] } }, after),
      checkEdit({ [CARD]: card({ deprecated: true, sunset: '2027-01-01' }) }, { [CARD]: null }),
    ]);
    expect(passing.map((checked) => checked.report.passed)).toEqual([true, true, true]);
  });

  test('a move out of sight fails until `cards` or a waiver names it', async () => {
    const moved = { 'agent.json': null, 'archive/old.json': card() };
    const waivers = [{ rule: 'card-no-longer-guarded', subject: 'path', reason: 'It is no longer served.' }];
    const results = await Promise.all(
      [{}, { [CONFIG]: { cards: ['archive/*.json'] } }, { [CONFIG]: { waivers } }].map((more) =>
        checkEdit({ 'agent.json': card() }, { ...moved, ...more }),
      ),
    );
    expect(results.map(({ report }) => report.passed)).toEqual([false, true, true]);
  });

  test.each([[{}], [{ cards: ['b.json', 'c.json'], ignore: ['a/**'] }]])(
    'the config %j names the cards that it lets go',
    async (config) => {
      const before = {
        'a/agent.json': card(),
        'b.json': card({ name: 'b' }),
        'c.json': card({ name: 'c' }),
        [CONFIG]: { cards: ['b.json', 'c.json'] },
      };
      const { report } = await checkEdit(before, { [CONFIG]: config });
      const lost = config.ignore ? '`a/agent.json`' : '`b.json` and `c.json`';
      expect([report.passed, report.configChanges.at(-1)]).toEqual([true, `No longer guards ${lost}, once merged`]);
    },
  );
});

test.concurrent.each([
  ['from the top', `app/${CARD}`, { $ref: 'schemas/r.json' }, 'schemas/r.json'],
  ['with a leading slash', `app/${CARD}`, { $ref: '/schemas/r.json' }, 'schemas/r.json'],
  ['from what is served', `app/${CARD}`, { $ref: '/r.json' }, 'app/r.json'],
  ['by a bare name', CARD, '../r.json', 'r.json'],
  ['in YAML', CARD, { $ref: 'r.yaml' }, '.well-known/r.yaml'],
])('a schema file that is named %s is read', async (_how, path, inputSchema, file) => {
  const saved = (schema) => (file.endsWith('.yaml') ? stringify(schema) : schema);
  const repo = createRepo({ [path]: card({ skills: [skill('refund', { inputSchema })] }), [file]: saved(atMost(9)) });
  repo.write({ [file]: saved(atMost(5)) });
  const diff = await runCli(['diff', `HEAD:${path}`, path, '--format', 'json'], { cwd: repo.dir });
  for (const { cards } of [(await check(repo)).report, diff.json])
    expect(cards[0].changes).toMatchObject([{ rule: 'input-narrowed' }]);
});

describe('under `release`, the change that raises the version', () => {
  const config = (waivers) => ({ [CONFIG]: { versioning: 'release', waivers } });
  const start = [{ [CARD]: card({ version: '0.9.0', skills: [skill('old')] }), ...config() }, { [CARD]: card() }];

  test('must cover all that changed since it last rose, across a move', async () => {
    const merged = [{ [CARD]: broken() }, { [CARD]: null, [`app/${CARD}`]: broken() }];
    const repo = historyOf(...start, ...merged, { [`app/${CARD}`]: broken({ version: '1.0.1' }) });
    for (const checked of [await check(repo), await runPull(repo)]) {
      expect([rulesOf(checked), checked.report.cards[0].version.suggested]).toEqual([['version-not-bumped'], '2.0.0']);
    }
    repo.write({ [`app/${CARD}`]: broken({ version: '2.0.0' }) });
    expect((await check(repo)).report.passed).toBe(true);
  });

  test('need not cover what was waived since, though the waiver is gone', async () => {
    const waiver = { rule: 'capability-removed', subject: 'streaming', reason: 'Nobody streams.' };
    const repo = historyOf(...start, { [CARD]: broken(), ...config([waiver]) }, config(), {
      [CARD]: broken({ version: '1.0.1' }),
    });
    expect((await check(repo)).report.passed).toBe(true);
  });
});
