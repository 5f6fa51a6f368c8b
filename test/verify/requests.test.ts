import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { draftFile } from '../../src/features/verify/drafting.js';
import { parseRequests } from '../../src/features/verify/requests/file.js';
import { REQUESTS_SCHEMA } from '../../src/features/verify/requests/schema.js';
import { readEvents } from '../../src/io/http/events.js';
import { LEDGER, REFUND } from '../probe/agent.js';
import { removeTempDirs } from '../support/git-repo.js';
import { AUDIT, BEARER, currentAgent, errorsOf, legacyAgent, outcomesOf, verifyAt } from './agents.js';
import { currentCard, handWritten, json, NO_TASK, plain, rpcResult } from './hand-written.js';

beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterAll(removeTempDirs);

const object = (name, type) => ({ type: 'object', properties: { [name]: { type } }, required: [name] });
const SCHEMAS = { inputSchema: object('order', 'string'), outputSchema: object('cents', 'integer') };
const TYPED = { ...REFUND, ...SCHEMAS, outputModes: ['application/json'] };
const served = () => ({ skills: [TYPED, LEDGER] });

const ORDER = { skill: 'refund', data: { order: 'A-1041', lines: [1.5, true] }, metadata: { skillId: 'refund' } };
const SKIP = { skill: 'export-ledger', skip: 'It sends mail' };
const PAID = [{ data: { cents: 500 } }];

describe.each(
  ['JSONRPC', 'HTTP+JSON', 'GRPC'].flatMap((binding) => [
    [`SDK 1.x, ${binding} 1.0`, currentAgent, `${binding} 1.0`],
    [`SDK 1.x, ${binding} 0.3`, currentAgent, `${binding} 0.3`],
    [`SDK 0.3, ${binding}`, legacyAgent, binding],
  ]),
)('%s', (_, start, offer) => {
  test.each([
    ['a message', { parts: PAID }, {}, []],
    ['a task', { parts: PAID, state: 'completed' }, {}, []],
    ['a streamed task', { parts: PAID, state: 'completed' }, { stream: true }, []],
    [
      'the named state',
      { parts: [{ text: 'Why?' }], state: 'input-required' },
      { state: 'input-required', stream: true },
      [],
    ],
    ['a failed task', { parts: PAID, state: 'failed' }, {}, ['request-failed']],
    ['a message in place of the named state', { parts: PAID }, { state: 'input-required' }, ['request-failed']],
    [
      'data that does not fit',
      { parts: [{ data: { cents: '5' } }], state: 'completed' },
      {},
      ['output-not-as-declared'],
    ],
  ])('%s', async (_name, reply, more, errors) => {
    const agent = await start({ interfaces: [offer], served, reply: () => reply });
    const report = await verifyAt(agent, { requests: [{ ...ORDER, ...more }, SKIP] });
    expect(errorsOf(report)).toEqual(errors);
    expect(report.checks.slice(-2).map(({ outcome }) => outcome)).toEqual([
      errors[0] ? 'contradicted' : 'confirmed',
      'untested',
    ]);
    expect(agent.runs).toMatchObject([{ parts: [{ data: ORDER.data }], metadata: ORDER.metadata }]);
  });
});

test('a request goes to one interface, with both kinds of metadata and the required extensions', async () => {
  const card = { capabilities: { extensions: [{ uri: 'urn:acme:fees', required: true }] } };
  const agent = await currentAgent({ card });
  const report = await verifyAt(agent, {
    requests: [{ ...ORDER, text: 'Please', requestMetadata: { trace: 1 } }, SKIP],
  });
  expect(errorsOf(report)).toEqual([]);
  expect(agent.runs).toMatchObject([
    { parts: [{ text: 'Please' }, { data: ORDER.data }], requestMetadata: { trace: 1 } },
  ]);
});

test.each([
  ['a skill with no request', [SKIP], ['request-missing'], '`refund` has no request'],
  [
    'a renamed skill',
    [{ ...ORDER, skill: 'refunds' }, SKIP],
    ['request-invalid', 'request-missing'],
    'such as `refund`',
  ],
  ['data that the card rules out', [{ ...ORDER, data: { order: 1 } }, SKIP], ['request-invalid'], '`order` must be'],
  [
    'a stream that is not declared',
    [{ ...ORDER, stream: true }, SKIP],
    ['request-invalid'],
    'does not declare streaming',
  ],
])('%s fails, and nothing is sent', async (_, requests, errors, words) => {
  const agent = await currentAgent({ served, card: { capabilities: {} } });
  const report = await verifyAt(agent, { requests });
  expect([errorsOf(report), agent.runs]).toEqual([errors, []]);
  expect(JSON.stringify(report.cards[0].problems)).toContain(words);
});

test('a request with no credentials fails with the way to give them', async () => {
  const report = await verifyAt(await currentAgent({ card: BEARER, guarded: true }), { requests: [ORDER, SKIP] });
  expect(report.cards[0].toPass).toMatchObject([{ text: expect.stringContaining('`--header`') }]);
});

test.each([
  [{ outputModes: ['text/csv'] }, { text: 'a,b' }, 'confirmed'],
  [{ outputModes: ['text/csv'] }, { text: '<p>', mediaType: 'text/html' }, 'contradicted'],
  [{ outputModes: ['text'] }, { data: {} }, 'contradicted'],
  [{ outputModes: ['application/json'] }, { text: 'Sorry' }, 'contradicted'],
  [{ outputModes: ['application/json'] }, { text: '{"a":1}' }, 'confirmed'],
  [{ outputModes: ['image/*'] }, { raw: 'AA==', mediaType: 'image/png' }, 'confirmed'],
  [{ outputModes: ['image/png'] }, { raw: 'AA==' }, 'could-not-tell'],
  [{ outputSchema: { type: 'object' } }, { text: 'Done' }, 'contradicted'],
  [{ outputModes: ['*/*'], outputSchema: { $ref: 'https://schemas.invalid/a.json' } }, { data: {} }, 'could-not-tell'],
])('a skill with %j that replies %j is %s', async (declared, part, outcome) => {
  const card = currentCard('JSONRPC', { skills: [{ ...REFUND, ...declared }] });
  const agent = await handWritten(card, { Send: rpcResult({ message: { parts: [part] } }), '': NO_TASK });
  expect((await verifyAt(agent, { requests: [ORDER] })).checks.at(-1).outcome).toBe(outcome);
});

test('a working task is polled until it rests, and a failure is not sent again', async () => {
  const states = ['SUBMITTED', 'WORKING', 'COMPLETED'].map((state) => ({
    id: 'mine',
    status: { state: `TASK_STATE_${state}` },
  }));
  const agent = await handWritten(currentCard(), {
    Send: (response) => (states.length > 0 ? rpcResult({ task: states.shift() }) : plain(503))(response),
    '': (response, { params }) => (params.id === 'mine' ? rpcResult(states.shift()) : NO_TASK)(response),
  });
  const report = await verifyAt(agent, { requests: [ORDER, { skill: 'export-ledger', text: 'May' }] });
  expect(outcomesOf(report, 'request-failed')).toEqual(['confirmed', 'contradicted']);
  expect(agent.calls.filter(({ name }) => name === 'SendMessage')).toHaveLength(2);
});

describe('a capability list', () => {
  const card = () => ({
    name: 'billing',
    version: '1.0.0',
    capabilities: [{ id: 'refund', description: REFUND.description, ...SCHEMAS }],
  });

  test('cannot be tried without requests', async () => {
    const agent = await handWritten(card, {});
    await expect(verifyAt(agent)).rejects.toThrow('only requests can test a capability list');
    expect(agent.calls).toEqual([]);
  });

  test.each([
    ['', undefined, '/invoke'],
    ['/billing', undefined, '/billing/invoke'],
    ['/billing', '/api/run', '/api/run'],
  ])('mounted at "%s" with the invoke path %s is called at %s', async (mount, invokePath, name) => {
    const agent = await handWritten(card, { '': json(200, { cents: 500 }) });
    const report = await verifyAt({ url: agent.url + mount }, { requests: [ORDER], invokePath });
    expect(outcomesOf(report)).toEqual(['confirmed request-failed']);
    expect(agent.calls).toEqual([{ name, body: { capability: 'refund', input: ORDER.data } }]);
  });

  test.each([
    [json(200, { euros: 5 }), 'output-not-as-declared'],
    [plain(200, 'Done'), 'output-not-as-declared'],
    [json(404, { error: 'No handler' }), 'request-failed'],
  ])('fails on a wrong reply (%#)', async (reply, rule) => {
    expect(errorsOf(await verifyAt(await handWritten(card, { '': reply }), { requests: [ORDER] }))).toEqual([rule]);
  });

  test('is never called on another origin', async () => {
    const [agent, other] = [await handWritten(card, {}), await handWritten(card, {})];
    await expect(verifyAt(agent, { requests: [ORDER], invokePath: other.url.slice(5) })).rejects.toThrow('own origin');
    expect(other.requests).toEqual([]);
  });
});

test('a draft comes from examples and schemas, sends no message, and passes as it is', async () => {
  const skills = [
    TYPED,
    { ...LEDGER, examples: ['Export May'] },
    AUDIT,
    { ...TYPED, id: 'void', examples: ['{"order": 1}', '{"order": "A-7"}'] },
  ];
  const reply = ({ parts: [{ text }] }) => ({ parts: text ? [{ text }] : PAID });
  const agent = await currentAgent({ served: () => ({ skills }), reply });
  const { requests } = await draftFile({ url: agent.url, cwd: '.', headers: {} });
  expect(requests).toEqual([
    { skill: 'refund', data: { order: expect.any(String) } },
    { skill: 'export-ledger', text: 'Export May' },
    { skill: 'audit', skip: expect.any(String) },
    { skill: 'void', data: { order: 'A-7' } },
  ]);
  expect(new Set(agent.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  expect([errorsOf(await verifyAt(agent, { requests })), agent.runs.length]).toEqual([[], 3]);
});

describe('the file', () => {
  test('has its schema published', async () => {
    await expect(`${JSON.stringify(REQUESTS_SCHEMA, null, 2)}\n`).toMatchFileSnapshot('../../requests.schema.json');
  });

  // Users have such files. This one is never edited: a later format gets a file of its own.
  test('of the first format opens, also with a BOM and CRLF', () => {
    const text = readFileSync(new URL('requests-format-1.jsonc', import.meta.url), 'utf8');
    const { requests } = parseRequests(text, 'requests.json');
    expect(requests.map(({ line }) => line)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13]);
    expect(parseRequests(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'requests.json').requests).toEqual(requests);
  });

  test('in the manual opens', () => {
    const [, text] = /```jsonc\n(.*?)```/s.exec(readFileSync('docs/verify.md', 'utf8'));
    expect(parseRequests(text, 'docs').requests).toHaveLength(3);
  });

  test.each([
    ['', 'line 1: the file is empty'],
    ['[]', 'the file` must be of type object'],
    ['{"requests": [\n{"skill": "a", "txt": "b"}]}', 'line 2: unknown key `txt`; did you mean `text`?'],
    ['{"requests": [\n\n{"skill": "a"}]}', 'line 3: a request needs `text`, `data` or `skip`'],
    ['{"requests": [{"text": "a"}]}', 'needs `skill`'],
    ['{"requests": [{"skill": "a", "skip": " "}]}', 'must not be empty'],
    ['{"requests": [{"skill": "a", "text": "b", "state": "done"}]}', '`completed`'],
    ['{"requests": [{"skill": "a", "text": "b", "text": "c"}]}', 'duplicate key'],
  ])('%j is refused', (text, cause) => {
    expect(() => parseRequests(text, 'requests.json')).toThrow(cause);
  });
});

test('events are read alike however the stream is cut into chunks', async () => {
  const data = fc.array(fc.string({ unit: fc.constantFrom('a', ' ', 'é', '💶', ':', '\n') }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      data,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 9 }),
      async (events, eol, size) => {
        const bytes = Buffer.from(
          events
            .map((event) => `id: 1\n${event.replace(/^/gm, 'data: ')}\n\n`)
            .join('')
            .replaceAll('\n', eol),
        );
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        expect(await Readable.from(readEvents(Readable.from(chunks))).toArray()).toEqual(events);
      },
    ),
    { seed: 13 },
  );
});
