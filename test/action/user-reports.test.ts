// What went wrong for users of similar tools. Each test names the thread that reported it.
import { chownSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CHECKOUTS, checkout } from '../support/git-checkout.js';
import { repoAt } from '../support/git-repo.js';
import { broken, CARD, CONFIG, card, skill } from '../support/github-cards.js';
import { createProject, pushEvent } from '../support/github-project.js';
import {
  billingProject,
  changesOf,
  changeTo,
  cloned,
  errorsOf,
  expectBlock,
  expectPass,
  expectUnchecked,
  offeredConfig,
  verdictOf,
} from './setup.js';

const plus = (id) => card({ version: '1.5.0', skills: [...card().skills, skill(id)] });
const withoutLedger = (fields) => card({ skills: [skill('refund'), skill('invoice')], ...fields });
const breaksOf = (result) => changesOf(result).filter(({ bump }) => bump === 'major');

async function changeOf(base, head) {
  return (await cloned.createProject({ [CARD]: base })).open({ [CARD]: head });
}

function versionOne({ url, protocolVersion, security, ...rest }) {
  return {
    ...rest,
    supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
    securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
    securityRequirements: [{ schemes: { bearer: { list: [] } } }],
  };
}

it.concurrent('finds the base of a private, shallow checkout with no credentials (oasdiff/oasdiff-action#55)', async () => {
  const { pull, git } = await changeTo(withoutLedger());
  const result = expectBlock(await pull.check({ workspace: await CHECKOUTS['no credentials'](git, pull) }));
  expect(changesOf(result)).toMatchObject([{ rule: 'skill-removed', subject: 'export-ledger' }]);
});

it.concurrent('does not report what main gained as deleted (bufbuild/buf#3552)', async () => {
  const { pull, git, commitOn } = await changeTo(plus('c'));
  commitOn('main', { [CARD]: card({ skills: [skill('b'), ...card().skills] }) });
  pull.refresh();
  for (const kind of ['default', 'head']) {
    const result = expectPass(await pull.check({ workspace: await CHECKOUTS[kind](git, pull) }));
    expect(changesOf(result)).toMatchObject([{ bump: 'minor', subject: 'c' }]);
  }
});

it.concurrent('does not trust a stale base.sha (lablup/backend.ai#11862)', async () => {
  const { open, commitOn, git } = await billingProject();
  const pull = open({ 'README.md': 'Billing' });
  const stale = pull.base;
  for (const files of [{ a: 'a' }, { [CARD]: broken() }, { b: 'b' }]) commitOn('main', files);
  pull.refresh();
  pull.base = stale;
  expect(expectPass(await pull.check({ workspace: await CHECKOUTS.default(git, pull) })).report.cards).toEqual([]);
});

it.concurrent('leaves a full clone as it was (anthropics/claude-code-action#1647)', async () => {
  const { pull, git, commitOn } = await changeTo(broken());
  const clone = repoAt(await checkout(git, pull.head, { depth: 0 }));
  const fork = pull.base;
  commitOn('main', { 'README.md': 'Billing' });
  pull.refresh();
  const state = () => [readFileSync(join(clone.dir, '.git/config'), 'utf8'), clone.git('for-each-ref')];
  const before = state();
  expectBlock(await pull.check({ workspace: clone.dir }));
  expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('false');
  expect(clone.git('merge-base', 'HEAD', 'origin/main')).toBe(fork);
  expect(state()).toEqual(before);
});

it.concurrent('passes a first card, but never for want of a base (dept/easy-genomics#919)', async () => {
  const { open, git } = await createProject({ 'README.md': 'Billing' });
  const pull = open({ [CARD]: card() });
  const workspace = await CHECKOUTS.default(git, pull);
  expect(expectPass(await pull.check({ workspace })).report.cards).toMatchObject([{ status: 'added' }]);
  git.fault = () => 404;
  expectUnchecked(await pull.check({ workspace }), /fetch/i);
  expect(pull.comments[0].body).not.toContain('new card');
});

it.concurrent('says what the first push of a branch was compared with (netbirdio/netbird#7411)', async () => {
  const { pull, run } = await changeTo(broken());
  const { log } = expectBlock(await run(pushEvent('0'.repeat(40), pull.head, { created: true })));
  expect(log).toMatch(/compared.*`main`/i);
});

it.concurrent('reads a workspace that another user owns (dorny/paths-filter#316)', async () => {
  const { pull, git } = await changeTo(broken());
  const workspace = await CHECKOUTS.full(git, pull);
  // Only root can give a folder away; git has this switch for its own tests.
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  if (process.getuid?.() === 0) for (const path of [workspace, join(workspace, '.git')]) chownSync(path, 1234, 1234);
  git.fault = () => 404;
  const result = expectBlock(await pull.check({ workspace, env }));
  expect(readdirSync(result.env.HOME)).toEqual([]);
});

it.concurrent.each([
  ['a bump', {}, () => ({ [CARD]: broken({ version: '2.0.0' }) })],
  ['a waiver', {}, (pull) => ({ [CONFIG]: offeredConfig(pull.comments[0]) })],
  ['a title', { versioning: 'release' }, (pull) => void Object.assign(pull, { title: 'feat!: stop streaming' })],
  ['any greater version', { versioning: 'increasing' }, () => ({ [CARD]: broken({ version: '1.4.3' }) })],
])('keeps a break approved by %s approved in the queue (esp-rs/esp-hal#4731)', async (_, config, approve) => {
  const { open, run } = await cloned.billingProject({ [CONFIG]: config });
  const pull = open({ [CARD]: broken() });
  expectBlock(await pull.check());
  pull.push(approve(pull));
  expectPass(await pull.check());
  expectPass(await run(pull.enqueue()));
});

it.concurrent('blocks a second break in a skill whose first was waived (elastic/kibana#262111)', async () => {
  const taking = (properties, required = []) =>
    card({ skills: [skill('refund', { inputSchema: { type: 'object', properties, required } })] });
  const amount = (maximum) => ({ amount: { type: 'number', maximum } });
  const { open } = await cloned.createProject({ [CARD]: taking(amount(1000)) });
  const first = open({ [CARD]: taking(amount(500)) });
  expectBlock(await first.check());
  first.push({ [CONFIG]: offeredConfig(first.comments[0]) });
  expectPass(await first.check());
  first.land();
  expectBlock(await open({ [CARD]: taking(amount(100)) }).check());
  expectBlock(await open({ [CARD]: taking(amount(500), ['amount']) }).check());
});

it.concurrent('needs one bump for each release when judged against the tag (risinglightdb/sqllogictest-rs#195)', async () => {
  const { repo, commitOn, open } = await cloned.createProject({ [CARD]: card({ version: '1.0.0' }) });
  repo.git('tag', 'v1.0.0');
  commitOn('main', { [CARD]: broken({ version: '2.0.0' }) });
  const pull = open({ [CARD]: broken({ version: '2.0.0', defaultInputModes: ['application/json'] }) });
  expectPass(await pull.check({ inputs: { base: 'v1.0.0' } }));
  expect(errorsOf(expectBlock(await pull.check()))).toMatchObject([{ message: expect.stringContaining('2.0.0') }]);
  expect(verdictOf(pull.comments[0])).toContain('needs version 3.0.0');
});

it.concurrent('reads one scheme in two alternatives (oasdiff/oasdiff#1041)', async () => {
  const flow = { tokenUrl: 'https://login.acme.dev/token', scopes: { read: 'Read', admin: 'Manage' } };
  const accepting = (...scopes) =>
    card({
      securitySchemes: { oauth: { type: 'oauth2', flows: { clientCredentials: flow } } },
      security: scopes.map((scope) => ({ oauth: [scope] })),
    });
  const pull = await changeOf(accepting('read', 'admin'), JSON.stringify(accepting('read', 'admin')));
  expect(changesOf(expectPass(await pull.check()))).toEqual([]);
  pull.push({ [CARD]: accepting('admin', 'read') });
  expect(changesOf(expectPass(await pull.check()))).toEqual([]);
  pull.push({ [CARD]: accepting('admin') });
  expect(breaksOf(expectBlock(await pull.check()))).toHaveLength(1);
});

it.concurrent('gives a fork its verdict with no write access (bufbuild/buf-action#64)', async () => {
  const { pull, github } = await cloned.changeTo(plus('audit'));
  github.readOnly = true;
  expect(expectPass(await pull.check()).summary).toContain('✅');
  pull.push({ [CARD]: broken() });
  const { errors, summary, log, writes } = expectBlock(await pull.check());
  expect(errors).toMatchObject([{ file: CARD }]);
  expect(summary).toContain('needs version 2.0.0');
  expect(log.match(/not written.*pull-requests: write/g)).toHaveLength(1);
  expect(writes).toHaveLength(1);
});

it.concurrent('shortens a report of 2,000 removals (actions/dependency-review-action#730)', async () => {
  const many = Array.from({ length: 2000 }, (_, i) => skill(`${'請求書を発行する'.repeat(8)}-${i}`));
  const pull = await changeOf(card({ skills: [skill('refund'), ...many] }), card({ skills: [skill('refund')] }));
  const { env, summary, requests } = expectBlock(await pull.check());
  expect(pull.comments).toHaveLength(1);
  const [{ body }] = pull.comments;
  expect(body).toMatch(/^### ❌.*\*\*To pass.*\d+ more items left out.*<!-- agent-card-guard \w+ -->$/s);
  expect(body).toContain(`/actions/runs/${env.GITHUB_RUN_ID}`);
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(requests.length).toBeLessThanOrEqual(17);
  expect((await pull.check()).writes).toEqual([]);
});

it.concurrent('advises on a version that lies outside the diff (parkerbxyz/suggest-changes#48)', async () => {
  const kept = Array.from({ length: 10 }, (_, i) => skill(`task-${i}`));
  const retired = skill('refund', { deprecated: true, sunset: '2020-01-01' });
  const pull = await changeOf(card({ skills: [...kept, retired] }), card({ skills: kept }));
  const { requests } = expectBlock(await pull.check());
  expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
  expect(pull.reviewComments).toContainEqual(
    expect.objectContaining({ subject_type: 'file', body: expect.stringContaining('"version": "2.0.0"') }),
  );
  expect(pull.comments[0].body).toContain(`/acme/agents/edit/${pull.branch}/${CARD}#L5)`);
});

it.concurrent('edits only its own comment, number 130 (marocchino/sticky-pull-request-comment#332)', async () => {
  const { pull } = await cloned.changeTo(broken());
  const inputs = { 'review-comments': false };
  await pull.check({ inputs });
  const ours = pull.comments.pop();
  pull.comment('reviewer', ours.body);
  while (pull.comments.length < 129) pull.comment('reviewer', 'Looks fine');
  pull.comments.push(ours);
  pull.push({ [CARD]: broken({ version: '2.0.0' }) });
  const { writes } = expectPass(await pull.check({ inputs }));
  expect(writes).toMatchObject([{ method: 'PATCH', path: `/issues/comments/${ours.id}` }]);
});

it.concurrent('keeps a comment for each of two folders over two pushes (bufbuild/buf-action#51)', async () => {
  const both = (value) => ({ 'east/agent.json': value, 'west/agent.json': value });
  const pull = (await cloned.createProject(both(card()))).open(both(broken()));
  const checkBoth = async () => {
    for (const cards of ['east/*.json', 'west/*.json']) await pull.check({ inputs: { cards } });
    return pull.comments.map(verdictOf);
  };
  expect(await checkBoth()).toEqual([expect.stringMatching(/❌.*east/), expect.stringMatching(/❌.*west/)]);
  pull.push({ 'east/agent.json': broken({ version: '2.0.0' }) });
  expect(await checkBoth()).toEqual([expect.stringMatching(/✅.*east/), expect.stringMatching(/❌.*west/)]);
  expect(new Set(pull.reviewComments.map(({ path }) => path))).toEqual(new Set(['west/agent.json']));
});

it.concurrent('names a snake_case key and a dropped field (pydantic/pydantic-ai#1747)', async () => {
  const { defaultInputModes, capabilities, ...rest } = card();
  const { pull } = await cloned.changeTo({ ...rest, default_input_modes: defaultInputModes });
  expectBlock(await pull.check());
  for (const name of ['default_input_modes', 'defaultInputModes', 'capabilities'])
    expect(pull.comments[0].body).toContain(`\`${name}\``);
});

it.concurrent('reports the loss of protocol 0.3 once (everruns/everruns#2091)', async () => {
  const { pull } = await cloned.changeTo(versionOne(card()));
  expect(breaksOf(expectBlock(await pull.check()))).toMatchObject([{ rule: 'interface-removed' }]);
  pull.push({ [CARD]: card({ version: '1.5.0', supportedInterfaces: versionOne(card()).supportedInterfaces }) });
  expect(breaksOf(expectPass(await pull.check()))).toEqual([]);
});

it.concurrent('sees a change inside the schemes of a signed card (a2aproject/a2a-js#663)', async () => {
  const signed = (name) => ({
    ...versionOne(card()),
    securitySchemes: { bearer: { apiKeySecurityScheme: { location: 'header', name } } },
    signatures: [{ protected: 'eyJhbGciOiJFUzI1NiJ9', signature: 'c2lnbmF0dXJl' }],
  });
  const pull = await changeOf(signed('X-Key'), signed('X-Api-Key'));
  const result = expectBlock(await pull.check());
  expect(breaksOf(result)).toHaveLength(1);
  expect(result.report.cards[0].problems).toContainEqual(expect.objectContaining({ pointer: '/signatures/0' }));
});

it.concurrent('takes 0.3 and 0.3.0 for one protocol (BerriAI/litellm#34154)', async () => {
  const { pull } = await cloned.changeTo(card({ protocolVersion: '0.3' }));
  const { report } = expectPass(await pull.check());
  expect(report.cards.flatMap(({ changes, problems }) => [...changes, ...problems])).toEqual([]);
});
