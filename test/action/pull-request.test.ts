import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CHECKOUTS } from '../support/git-checkout.js';
import { tempDir } from '../support/git-repo.js';
import { broken, CARD, CONFIG, card, lineOf, skill } from '../support/github-cards.js';
import { MANIFEST, PROJECT } from '../support/github-runner.js';
import { billingProject, changeTo, cloned, expectBlock, expectPass, expectUnchecked, verdictOf } from './setup.js';

const SCHEDULED_OUTPUTS = ['issue', 'items'];

describe.concurrent('a pull request', () => {
  it('fails on an unbumped break, then passes with the bump and edits the same comment', async () => {
    const { pull } = await changeTo(broken());
    const first = expectBlock(await pull.check({ warm: false }));
    expect(first.outputs).toMatchObject({ breaking: 'true', 'required-bump': 'major', 'suggested-version': '2.0.0' });
    expect([...Object.keys(first.outputs), ...SCHEDULED_OUTPUTS].sort()).toEqual(Object.keys(MANIFEST.outputs).sort());
    expect(first.errors).toMatchObject([{ file: CARD, line: '5', title: 'version-not-bumped' }]);
    expect(first.summary).toContain('needs version 2.0.0');
    expect(pull.comments.map(verdictOf)).toEqual(['### ❌ `billing-agent` needs version 2.0.0 (it is 1.4.2)']);
    const { id } = pull.comments[0];

    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    const second = expectPass(await pull.check());
    expect(second.outputs.breaking).toBe('true');
    expect(second.errors).toEqual([]);
    expect(pull.comments).toMatchObject([{ id, body: expect.stringMatching(/^### ✅/) }]);
    expect(pull.reviewComments).toEqual([]);
  });

  it('is not blamed for being behind its base', async () => {
    const project = await billingProject();
    const pull = project.open({ 'README.md': 'Billing' });
    project.commitOn('main', { [CARD]: card({ version: '1.5.0', skills: [...card().skills, skill('audit')] }) });
    pull.refresh();
    expect(expectPass(await pull.check()).report.cards).toEqual([]);
  });

  it('gets no comment when it changes no card', async () => {
    const pull = (await cloned.billingProject()).open({ 'README.md': 'Billing' });
    const result = expectPass(await pull.check());
    expect(result.writes).toEqual([]);
    expect(result.outputs).toMatchObject({ breaking: 'false', 'required-bump': 'none', 'suggested-version': '' });
  });

  it('has its comment corrected when the change is taken back', async () => {
    const { pull } = await cloned.changeTo(broken());
    await pull.check();
    pull.push({ [CARD]: card() });
    expectPass(await pull.check());
    expect(pull.comments.map(verdictOf)).toEqual(['### ✅ No agent card changed']);
  });

  it('makes no write on a re-run, or on a push that leaves the card alone', async () => {
    const { pull } = await cloned.changeTo(broken());
    await pull.check();
    expect(expectBlock(await pull.check()).writes).toEqual([]);
    pull.push({ 'README.md': 'Billing' });
    expect(expectBlock(await pull.check()).writes).toEqual([]);
  });

  it('is annotated on the lines of its own commit when the base has shifted them', async () => {
    const skills = [skill('refund'), skill('export-ledger'), skill('invoice', { tags: 'billing' })];
    const { pull, commitOn } = await changeTo(card({ skills }));
    commitOn('main', { [CARD]: { iconUrl: 'https://acme.dev/icon.png', ...card() } });
    pull.refresh();
    const { errors } = expectBlock(await pull.check());
    const line = lineOf(card({ skills }), '"tags": "billing"');
    expect(errors).toContainEqual(expect.objectContaining({ file: CARD, line: String(line) }));
    expect(pull.reviewComments).toContainEqual(expect.objectContaining({ line, commit_id: pull.head }));
  });

  it('fails on a card that is not JSON with its file and line, and still checks the others', async () => {
    const other = 'shipping/.well-known/agent.json';
    const project = await cloned.billingProject({ [other]: card({ name: 'shipping' }) });
    const pull = project.open({ [CARD]: '{\n  "name": "a",\n  oops\n}\n', [other]: broken({ name: 'shipping' }) });
    const { errors, outputs } = expectBlock(await pull.check());
    expect(errors.map(({ file, line }) => `${file}:${line}`).sort()).toEqual([`${CARD}:3`, `${other}:5`]);
    expect(outputs['suggested-version']).toBe('');
  });

  it('runs with no node_modules, after a default checkout', async () => {
    const { pull, git } = await changeTo(broken());
    const root = tempDir();
    cpSync(join(PROJECT, 'dist'), join(root, 'dist'), { recursive: true });
    cpSync(join(PROJECT, 'package.json'), join(root, 'package.json'));
    expectBlock(await pull.check({ root, workspace: await CHECKOUTS.default(git, pull) }));
    expect(pull.comments).toHaveLength(1);
  });
});

describe.concurrent('inputs', () => {
  it('reports without blocking under fail: false', async () => {
    const { pull } = await cloned.changeTo(broken());
    const result = await pull.check({ inputs: { fail: 'False' } });
    expect(result).toMatchObject({ status: 0, errors: [], outputs: { passed: 'false' } });
    expect(result.commands[0]).toMatchObject({ name: 'warning', title: 'version-not-bumped' });
    expect(pull.comments[0].body).toContain('does not block');
  });

  it.each([
    [{ comment: false }, 0, 2],
    [{ 'review-comments': false }, 1, 0],
    [{ comment: false, 'review-comments': false }, 0, 0],
  ])('obeys %o', async (inputs, comments, reviewComments) => {
    const { pull } = await cloned.changeTo(broken());
    expectBlock(await pull.check({ inputs }));
    expect([pull.comments.length, pull.reviewComments.length]).toEqual([comments, reviewComments]);
  });

  it('reads the config that `config` names', async () => {
    const project = await cloned.billingProject({ 'guard.json': { rules: { 'version-not-bumped': 'warning' } } });
    expectPass(await project.open({ [CARD]: broken() }).check({ inputs: { config: 'guard.json' } }));
  });

  it.each([
    [{ fail: 'no' }, /`fail` must be `true` or `false`, not `no`/],
    [{ 'base-missing': 'skip' }, /`base-missing` must be `error` or `new`/],
  ])('refuses %o', async (inputs, reason) => {
    const { pull } = await cloned.changeTo(card({ version: '1.4.3' }));
    expectUnchecked(await pull.check({ inputs }), reason);
  });
});

describe.concurrent('when it cannot check', () => {
  it('takes back an earlier pass, even under fail: false', async () => {
    const { pull } = await cloned.changeTo(broken({ version: '2.0.0' }));
    expectPass(await pull.check());
    pull.push({ [CONFIG]: { versoning: 'release' } });
    expectUnchecked(await pull.check({ inputs: { fail: false } }), /versoning/);
    expect(pull.comments.map(verdictOf)).toEqual(['### ❌ The agent cards could not be checked']);
    expect(pull.comments[0].body).toContain('versioning');
  });

  it('takes back an earlier pass when an input is wrong', async () => {
    const { pull } = await cloned.changeTo(broken({ version: '2.0.0' }));
    expectPass(await pull.check());
    expectUnchecked(await pull.check({ inputs: { 'base-missing': 'skip' } }), /base-missing/);
    expect(pull.comments.map(verdictOf)).toEqual(['### ❌ The agent cards could not be checked']);
  });

  it('leaves no complaint behind once the input is mended', async () => {
    const { pull } = await cloned.changeTo(broken({ version: '2.0.0' }));
    expectUnchecked(await pull.check({ inputs: { cards: 'wel-known/*.json' } }), /wel-known/);
    pull.push({ '.github/workflows/cards.yml': 'mended' });
    expectPass(await pull.check({ inputs: { cards: '.well-known/*.json' } }));
    expect(pull.comments.map(verdictOf)).toEqual([expect.stringContaining('✅')]);
  });
});

it.concurrent('annotates an invalid config at its line', async () => {
  const file = '.github/agent-card-guard.json';
  const project = await cloned.billingProject();
  const result = await project.open({ [file]: '{\n  "versioning": "semver",\n  "waiver": []\n}\n' }).check();
  expect(expectUnchecked(result, /unknown key `waiver`/).errors).toMatchObject([{ file, line: '3' }]);
});
