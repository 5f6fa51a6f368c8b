// Reports for the renderers: from the real engine, and made up with hostile text in every untrusted place.
import fc from 'fast-check';
import { checkAll } from '../../src/core/check-all.js';
import { quote } from '../../src/util/quote.js';
import { inputOf } from '../support/cards.js';

const refundInput = (maximum) => ({
  type: 'object',
  properties: { amount: { type: 'integer', maximum } },
  required: ['amount'],
});

export const skill = (id, extra = {}) => ({
  id,
  name: id,
  description: `Carries out the ${id} task for one customer account`,
  tags: ['billing'],
  ...extra,
});

export const billingCard = (extra = {}) => ({
  protocolVersion: '0.3.0',
  name: 'billing-agent',
  description: 'Refunds payments and exports the ledger',
  version: '1.4.2',
  url: 'https://billing.acme.internal/a2a',
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
  security: [{ bearer: [] }],
  skills: [
    skill('refund', { description: 'Returns a payment to the card it came from', inputSchema: refundInput(1000) }),
    skill('export-ledger', { description: 'Exports one month of bookkeeping entries as CSV' }),
  ],
  ...extra,
  preferredTransport: 'JSONRPC',
});

const [refund, exportLedger] = billingCard().skills;

/** Edits of `billingCard`. */
export const EDITS = {
  threeBreaks: { capabilities: { streaming: false }, skills: [{ ...refund, inputSchema: refundInput(500) }] },
  noStreaming: { capabilities: { streaming: false } },
  removedSkill: { skills: [refund] },
  addedSkill: { version: '1.5.0', skills: [refund, exportLedger, skill('quote-tax')] },
};

const text = (card) => (typeof card === 'object' ? JSON.stringify(card, null, 2) : card);

export const pair = (edit, { base = billingCard(), path = 'agent.json' } = {}) => ({
  path,
  base: text(base),
  head: text(typeof edit === 'string' ? edit : { ...base, ...edit }),
});

export const reportOf = (pairs, { config = undefined, found = undefined } = {}) =>
  checkAll(pairs.map(inputOf), { today: '2027-01-15', config }, found);

/** Stands in every hostile text, so that a test can tell where that text ends up. */
export const TRACER = 'zqx';

const PIECES = [
  ...['@octocat', '#26', 'GH-26', 'https://evil.example/x', 'www.evil.example', 'a@evil.example', ':smile:'],
  ...['[a](https://evil.example)', '![a](b)', '[^1]', '<img src=x>', '</details>', '</code>', '<!--', '-->', ']]>'],
  ...['`', '``', '\n```\n', '~~~', '|', '\\|', '\\', '*', '**', '_', '~~', '$', '&amp;', '&', '"', "'", '{0}', ' '],
  ...['\n', '\n\n# ', '\r', '\t', '\0', '\x1b[2J', '\x9b', '\x85', '\u2028', '\u202e', '\ud800', '\uffff', '😀'],
  ...['::error::', '\n::error::', ' ::add-mask::', '##[error]', '##vso[task.x]', '%0A', '../', '/'],
];

const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));
export const hostileText = fc.tuple(noise, noise).map((around) => around.join(TRACER));

const sentence = fc.tuple(hostileText, hostileText).map(([a, b]) => `Now ${quote(a)} is ${quote(b)}`);
const few = (item) => fc.array(item, { maxLength: 3 });
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const line = fc.integer({ min: 1, max: 99 });
const severity = fc.constantFrom('error', 'warning');

const finding = {
  rule: fc.constantFrom('skill-removed', 'version-not-bumped'),
  subject: hostileText,
  message: sentence,
  pointer: hostileText,
  line,
  file: maybe(hostileText),
  waived: maybe(hostileText),
};

const remedy = fc.oneof(
  fc.record({ kind: fc.constant('set-version'), version: hostileText }),
  fc.record({ kind: fc.constant('restore-skill'), skill: hostileText }),
);

const hostileCard = fc.record({
  path: hostileText,
  movedFrom: maybe(hostileText),
  twins: few(hostileText),
  name: maybe(hostileText),
  status: fc.constantFrom('added', 'changed', 'moved', 'removed'),
  dialect: fc.constant('a2a-0.3'),
  passed: fc.boolean(),
  requiredBump: fc.constantFrom('major', 'none'),
  version: fc.record({ base: hostileText, head: hostileText, suggested: hostileText }),
  changes: few(
    fc.record({
      ...finding,
      bump: fc.constantFrom('major', 'patch'),
      where: sentence,
      what: sentence,
      breaks: sentence,
      example: maybe(hostileText),
      notable: maybe(fc.constant(true)),
    }),
  ),
  problems: few(fc.record({ ...finding, severity, fix: sentence, old: maybe(fc.constant(true)) })),
  toPass: fc.array(fc.record({ text: sentence, line, remedy: maybe(remedy) }), { maxLength: 5 }),
  waivable: few(fc.record({ rule: finding.rule, subject: hostileText, card: hostileText })),
  consumers: few(fc.record({ name: hostileText, broken: fc.boolean(), reasons: few(sentence) })),
  notes: few(sentence),
});

export const hostileReport = fc
  .record({
    requiredBump: fc.constant('major'),
    cards: few(hostileCard),
    skipped: few(fc.record({ path: hostileText, reason: sentence })),
    problems: few(
      fc.record({ rule: finding.rule, severity, subject: hostileText, message: sentence, path: maybe(hostileText) }),
    ),
    configChanges: few(sentence),
    notes: few(sentence),
  })
  .map((report) => ({
    ...report,
    passed: report.cards.every(({ passed }) => passed) && report.problems.every(({ severity }) => severity !== 'error'),
  }));

/** Matches what a CI runner or a terminal would obey. */
export const STEERING = /^\s*::|##(vso)?\[|[^\P{Cc}\n]|[\u2028\u202e]|\p{Cs}/mu;
