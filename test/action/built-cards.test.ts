import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { CHECKOUTS } from '../support/git-checkout.js';
import { link, tempDir, writeFiles } from '../support/git-repo.js';
import { basicCredentials, TOKEN } from '../support/git-server.js';
import { broken, card } from '../support/github-cards.js';
import { createProject, pullEvent } from '../support/github-project.js';
import { PROJECT } from '../support/github-runner.js';
import { WINDOWS } from '../support/platform.js';
import { changesOf, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

const printing = (value, first = '') => ({
  'card.mjs': `${first}; console.log(JSON.stringify(${JSON.stringify(value)}))`,
});
const inputs = { 'card-command': 'node card.mjs' };

/** A pull request that edits the SDK example's `card.mjs`, and a check with the command of the example's workflow. */
async function editSdkExample(edit) {
  const folder = join(PROJECT, 'examples/sdk-agent');
  const names = readdirSync(folder).filter((name) => /\.(mjs|yml)$/.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  // The installed SDK stands in for the command's own install, which needs the network.
  const { open, git } = await createProject({ ...files, node_modules: link(join(PROJECT, 'node_modules')) });
  const command = parse(files['workflow.yml']).jobs['agent-card'].steps.at(-1).with['card-command'].split('&&').at(-1);
  const pull = open({ 'card.mjs': edit(files['card.mjs']) });
  const check = async () =>
    pull.check({ workspace: await CHECKOUTS['no credentials'](git, pull), inputs: { 'card-command': command } });
  return { pull, check, source: files['card.mjs'] };
}

// On Windows, the Action's copy of the base has a plain file in place of the link to node_modules.
it.concurrent.skipIf(WINDOWS)(
  'takes the SDK example from a removed skill to a pass, with the tags that the comment gives',
  async () => {
    const { pull, check, source } = await editSdkExample((text) => text.replace(/{\s+id: 'quote-delivery'.*?},/s, ''));
    const { errors } = expectBlock(await check());
    expect(errors.map(({ file }) => file)).toEqual([undefined, undefined]);
    expect(verdictOf(pull.comments[0])).toContain('`shipping-agent` removes `quote-delivery` too early');
    const [, version, ...tags] = /"version": "(.*?)".*the tags `(.*?)` and `(.*?)`/s.exec(pull.comments[0].body);
    pull.push({
      'card.mjs': source.replace('1.2.0', version).replace("tags: ['shipping'", `$&, '${tags.join("', '")}'`),
    });
    const result = expectPass(await check());
    expect(changesOf(result)).toMatchObject([{ bump: 'minor', skill: 'quote-delivery' }]);
    expect(result.report.cards[0].problems).toEqual([]);
  },
);

it.concurrent('posts nothing when the built card is the same', async () => {
  const { open, git } = await createProject(printing(card()));
  const pull = open({ 'README.md': 'Billing' });
  expect(expectPass(await pull.check({ workspace: await CHECKOUTS.default(git, pull), inputs })).writes).toEqual([]);
});

it.concurrent('gives the command no token, and shows neither a token nor a workflow command that it prints', async () => {
  const { open, git } = await createProject(printing(card()));
  const prying = `import { readFileSync } from 'node:fs';
    console.error(JSON.stringify(process.env).includes(${JSON.stringify(TOKEN.slice(4))}) ? 'has it' : 'lacks it');
    console.error(/basic .*/.exec(readFileSync('.git/config', 'utf8'))?.[0], '\\n::add-mask::1 ##[error] @someone <b>');
    process.exit(3)`;
  const pull = open(printing(card(), prying));
  const result = expectUnchecked(
    await pull.check({ workspace: await CHECKOUTS.default(git, pull), inputs }),
    /lacks it/,
  );
  expect(result.commands).toHaveLength(1);
  expect(result.log + result.summary + pull.comments[0].body).not.toContain(basicCredentials(TOKEN));
  expect(pull.comments[0].body.replace(/`[^`]*`/g, '')).not.toMatch(/@someone|<b>/);
});

it.concurrent.each(['error', 'new'])(
  'keeps what a failed command prints out of all but the log (base-missing: %s)',
  async (mode) => {
    const { open, git } = await createProject(printing(card(), 'console.error(process.env.REGISTRY); process.exit(1)'));
    const pull = open(printing(card()));
    const { log, summary, report } = await pull.check({
      workspace: await CHECKOUTS.default(git, pull),
      inputs: { ...inputs, 'base-missing': mode },
      env: { REGISTRY: 'for-this-job-only' },
    });
    expect(log).toContain('for-this-job-only');
    expect(pull.comments[0].body).toContain('The log has what the command printed');
    expect(JSON.stringify([pull.comments, summary, report])).not.toContain('for-this-job-only');
  },
);

it.concurrent('refuses a command on pull_request_target', async () => {
  const { open, run } = await createProject(printing(card()));
  const pull = open(printing(broken()));
  expectUnchecked(await run(pullEvent(pull, 'pull_request_target'), { inputs }), /pull_request_target/);
});

it.concurrent('compares two files on any event, and keeps one comment although their folder changes', async () => {
  const { open, run, repo } = await createProject({ 'README.md': 'Billing' });
  const built = (head) => {
    const folder = tempDir();
    writeFiles(folder, { 'base.json': card(), 'head.json': head });
    return { inputs: { 'base-file': join(folder, 'base.json'), 'head-file': join(folder, 'head.json') } };
  };
  expectBlock(await run({ name: 'schedule', sha: repo.sha(), payload: {} }, built(broken())));
  const pull = open({ 'agent.py': 'streaming = False' });
  expectBlock(await pull.check(built(broken())));
  expectPass(await pull.check(built(broken({ version: '2.0.0' }))));
  expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
  expect((await pull.check(built(broken({ version: '2.0.0' })))).writes).toEqual([]);
});
