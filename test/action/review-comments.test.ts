import { describe, expect, it } from 'vitest';
import { link } from '../support/git-repo.js';
import { broken, CARD, card, lineOf, skill } from '../support/github-cards.js';
import { suggestionIn } from '../support/github-diff.js';
import { cloned, expectBlock, expectPass } from './setup.js';

const { changeTo, createProject } = cloned;

/** A break on the line below `version`, so that the diff shows both. */
const moved = (fields = {}) => card({ url: 'https://pay.acme.dev/a2a', ...fields });
const suggestions = (pull) => pull.reviewComments.flatMap(({ body }) => suggestionIn(body) ?? []);
const refused = ({ requests }) => requests.filter(({ status }) => status >= 400);

describe.concurrent('a review comment', () => {
  it('sits on the offending line, or on the file when the diff does not show it', async () => {
    const { pull } = await changeTo(broken());
    expect(refused(await pull.check())).toEqual([]);
    expect(pull.reviewComments).toMatchObject([
      { path: CARD, subject_type: 'file', body: expect.stringContaining('"version": "2.0.0"') },
      { path: CARD, side: 'RIGHT', line: lineOf(broken(), 'streaming'), body: expect.stringContaining('streaming') },
    ]);
  });

  it('sits on the removed line for something that is gone', async () => {
    const { pull } = await changeTo(card({ capabilities: {} }));
    await pull.check();
    expect(pull.reviewComments.at(-1)).toMatchObject({ side: 'LEFT', line: lineOf(card(), 'streaming') });
  });

  it('leaves alone a break that has its bump, when the card fails for something else', async () => {
    const { pull } = await changeTo(broken({ version: '2.0.0', description: undefined }));
    expectBlock(await pull.check());
    expect(pull.reviewComments).toMatchObject([{ body: expect.stringContaining('`description`') }]);
    expect(pull.reviewComments[0].body).not.toContain('streaming');
  });

  it('goes on the schema file when only that changed, and on the target of a link', async () => {
    const real = 'agent/card.json';
    const linked = card({ skills: [skill('refund', { inputSchema: { $ref: 'refund.json' } })] });
    const { open } = await createProject({ 'agent/agent.json': linked, 'agent/refund.json': { type: 'object' } });
    const schemaOnly = open({ 'agent/refund.json': { type: 'object', required: ['id'] } });
    expect(refused(expectBlock(await schemaOnly.check()))).toEqual([]);
    expect(schemaOnly.reviewComments).toMatchObject([{ path: 'agent/refund.json', subject_type: 'file' }]);

    const target = (await createProject({ [CARD]: link(`../${real}`), [real]: card() })).open({ [real]: broken() });
    expect((await target.check()).errors).toMatchObject([{ file: real }]);
    expect(target.reviewComments.map(({ path }) => path)).toEqual([real, real]);
  });

  it('is not repeated when a push moves its line, and is cleared when it no longer holds', async () => {
    const { pull } = await changeTo(broken());
    await pull.check();
    const ids = pull.reviewComments.map(({ id }) => id);
    pull.push({ [CARD]: broken({ provider: { ...card().provider, note: 'a' } }) });
    await pull.check();
    expect(pull.reviewComments.map(({ id }) => id)).toEqual(ids);
    pull.push({ [CARD]: card() });
    await pull.check();
    expect(pull.reviewComments).toEqual([]);
  });

  it('stays once someone has replied, and leaves those of others alone', async () => {
    const { pull, github } = await changeTo(broken());
    await pull.check();
    const [first, second] = pull.reviewComments;
    pull.reply(second, 'We meant this');
    pull.reviewComments.push(github.authored('reviewer', { path: CARD, body: first.body }));
    pull.push({ [CARD]: broken({ version: '2.0.0' }) });
    const { writes } = expectPass(await pull.check());
    expect(writes.filter(({ method }) => method === 'DELETE')).toMatchObject([{ path: `/pulls/comments/${first.id}` }]);
  });

  it('falls back on the file, once, when GitHub refuses the line', async () => {
    const { pull, github } = await changeTo(moved());
    github.fault = ({ sent }) => sent?.line && 422;
    expectBlock(await pull.check());
    expect(pull.reviewComments.map(({ subject_type }) => subject_type)).toEqual(['file', 'file']);
    expect(suggestions(pull)).toEqual([]);
    expect((await pull.check()).writes).toEqual([]);
  });

  it('keeps off the lines around a secret', async () => {
    const secret = ['ghp', 'Zq8Lm2Xc7Vb4Nk9Jh3Gf6Ds1Ap5Wt0RyUeIo'].join('_');
    const { pull } = await changeTo(moved({ description: `Call with ${secret}` }));
    const { log, summary, requests } = expectBlock(await pull.check());
    expect(pull.reviewComments).toMatchObject([{ subject_type: 'file' }]);
    expect(JSON.stringify([log, summary, requests.map(({ sent }) => sent)])).not.toContain(secret);
  });
});

describe.concurrent('taking the suggestions passes the check', () => {
  const saved = (value) => `\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  const fenced = skill('export-ledger', { description: 'Writes the ledger between ```` fences for @someone' });

  it.each([
    ['a version', card(), moved()],
    ['a version, with a BOM, tabs and CRLF', saved(card()), saved(moved())],
    [
      'a missing sunset',
      card(),
      card({ version: '1.5.0', skills: card().skills.with(0, skill('refund', { deprecated: true })) }),
    ],
    ['two skills removed side by side', card(), card({ version: '2.0.0', skills: [skill('invoice')] })],
    [
      'a skill that holds a fence',
      card({ skills: [skill('refund'), fenced] }),
      card({ version: '2.0.0', skills: [skill('refund')] }),
    ],
    ['a card on one line', JSON.stringify(card()), JSON.stringify(moved({ skills: [skill('refund')] }))],
  ])('for %s', async (_, base, head) => {
    const pull = (await createProject({ [CARD]: base })).open({ [CARD]: head });
    expect(refused(expectBlock(await pull.check()))).toEqual([]);
    expect(suggestions(pull)).toHaveLength(1);
    pull.takeSuggestions();
    expectPass(await pull.check());
    expect(pull.reviewComments).toEqual([]);
  });

  it('for twins, which stay alike', async () => {
    const twins = (value) => ({ [CARD]: value, '.well-known/agent.json': value });
    const pull = (await createProject(twins(card()))).open(twins(moved()));
    await pull.check();
    pull.takeSuggestions();
    expect(expectPass(await pull.check()).report.cards).toMatchObject([{ problems: [] }]);
  });

  it('when the base has shifted the lines, and after a bump that fell short', async () => {
    const { pull, commitOn } = await changeTo(moved());
    commitOn('main', { [CARD]: { iconUrl: 'https://acme.dev/icon.png', ...card() } });
    pull.refresh();
    await pull.check();
    pull.push({ [CARD]: moved({ version: '1.5.0' }) });
    await pull.check();
    expect(suggestions(pull)).toEqual(['  "version": "2.0.0",']);
    pull.takeSuggestions();
    expectPass(await pull.check());
  });
});

describe.concurrent('a removed skill whose schema is a file', () => {
  const path = 'agent/agent.json';
  const base = {
    [path]: card({ skills: [skill('invoice'), skill('refund', { inputSchema: { $ref: 'refund.json' } })] }),
    'agent/refund.json': { type: 'object', properties: { amount: { $ref: 'money.json' } } },
    'agent/money.json': { type: 'number' },
  };
  const removal = { [path]: card({ version: '1.5.0', skills: [skill('invoice')] }) };

  it.each(['agent/refund.json', 'agent/money.json'])('gets no suggestion until %s is back', async (file) => {
    const pull = (await createProject(base)).open({ ...removal, [file]: null });
    expectBlock(await pull.check());
    expect(suggestions(pull)).toEqual([]);
    expect(pull.reviewComments).toMatchObject([{ body: expect.stringContaining('needs `refund.json` back first') }]);
    pull.push({ [file]: base[file] });
    expectBlock(await pull.check());
    pull.takeSuggestions();
    expectPass(await pull.check());
  });
});
