import { describe, expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { checkAll } from '../../src/core/check-all.js';
import { renderMarkdown } from '../../src/core/report/markdown/render.js';
import { renderText } from '../../src/core/report/text.js';
import { cards, changesOf, ENDPOINT, json, problemsOf, TODAY } from '../support/cards.js';
import { address, checkSource, edited, inSource, unread } from './source-card.js';

const { v03, v10 } = cards;
const set = (fields) => (card) => Object.assign(card, fields);
const inSkill = (fields) => (card) => Object.assign(card.skills[0], fields);
const schema = { type: 'object', properties: { kilos: { type: 'number' } } };
const extra = { id: 'cancel', name: 'Cancel', description: 'Calls off an order for good.', tags: [] };

/** Every finding but the version's. */
const found = (report) =>
  [...changesOf(report), ...problemsOf(report)].filter((line) => !/version-not-bumped/.test(line));

const PARTS = [
  ['skills', 'skills', (value) => set({ skills: value })],
  ['capabilities', 'capabilities', (value) => set({ capabilities: value })],
  ['capabilities.streaming', 'capabilities', (value) => (c) => Object.assign(c.capabilities, { streaming: value })],
  ['defaultInputModes', 'modes', (value) => set({ defaultInputModes: value })],
  ['skills[book].outputModes', 'modes', (value) => inSkill({ outputModes: value })],
  ['security', 'authentication', (value) => set({ security: value })],
  ['securitySchemes', 'authentication', (value) => set({ securitySchemes: value })],
  [
    'securitySchemes.key.name',
    'authentication',
    (value) => (c) => Object.assign(c.securitySchemes.key, { name: value }),
  ],
  ['skills[book].inputSchema', 'schemas', (value) => inSkill({ inputSchema: value })],
  ['description', undefined, (value) => set({ description: value })],
  ['name', undefined, (value) => set({ name: value })],
  ['url', undefined, (value) => set({ url: value })],
  ['preferredTransport', undefined, (value) => set({ preferredTransport: value })],
  ['protocolVersion', undefined, (value) => set({ protocolVersion: value })],
  ['additionalInterfaces', undefined, (value) => set({ additionalInterfaces: value })],
  ['skills[book].tags', undefined, (value) => inSkill({ tags: value })],
  ['skills[book].description', undefined, (value) => inSkill({ description: value })],
] as const;

describe.each(PARTS)('%s', (subject, kind, put) => {
  const both = inSkill({ inputSchema: schema });
  const [first, second] = [put(unread('first()')), put(unread('second()'))];

  test('from the same expression, or once it can be read, is no change', () => {
    for (const head of [first, undefined]) {
      const report = checkSource({ both, base: first, head });
      expect([found(report), report.unchecked]).toEqual([[], kind && [kind]]);
    }
  });

  test('from another expression is a warning', () => {
    const report = checkSource({ both, base: first, head: second });
    expect([found(report), report.status]).toEqual([[`warning not-compared ${subject}`], 'changed']);
  });

  test(kind ? 'must stay readable, unless that is waived' : 'may come to be unread', () => {
    const report = checkSource({ both, head: first });
    expect(found(report)).toEqual(kind ? [`error card-no-longer-readable ${subject}`] : []);
    const waivers = report.waivable.map((waiver) => ({ ...waiver, reason: 'reviewed' }));
    expect(checkSource({ both, head: first, config: { waivers } }).passed).toBe(true);
  });

  test('is judged alike when the other side is JSON', () => {
    const [source, file] = [inSource(edited(v03, both, first)), { path: 'a.json', text: json(edited(v03, both)) }];
    expect(found(checkCard({ base: source, head: file, today: TODAY }))).toEqual([]);
    expect(checkCard({ base: file, head: source, today: TODAY }).passed).toBe(!kind);
  });

  test('hides no break beside it', () => {
    const head = (c) =>
      subject.startsWith('capab') ? c.skills.pop() : Object.assign(c.capabilities, { streaming: false });
    expect(checkSource({ both: first, head }).requiredBump).toBe('major');
  });
});

describe('an open list', () => {
  const open = (expression) => (c) => c.skills.splice(1, 0, unread(expression));
  const drop = (c) => c.skills.pop();
  const then =
    (...edits) =>
    (c) =>
      edited(() => c, ...edits);

  test.each([
    [
      'loses a skill beside the same part',
      open('a'),
      then(drop, open('a')),
      ['major skill-removed label', 'error removed-without-deprecation label'],
    ],
    ['loses a skill to a new part', undefined, then(drop, open('a')), ['error card-no-longer-readable skills']],
    ['loses a skill to a changed part', open('a'), then(drop, open('b')), ['error card-no-longer-readable skills']],
    ['only gains a part', undefined, open('a'), ['warning not-compared skills']],
    ['gains a skill beside the same part', drop, undefined, ['minor skill-added label'], open('a')],
    ['shows a skill that its part may have held', then(drop, open('a')), undefined, []],
    [
      'keeps only its part',
      open('a'),
      set({ skills: unread('a') }),
      expect.arrayContaining(['major skill-removed book']),
    ],
    [
      'has a skill whose id is unread',
      undefined,
      undefined,
      [],
      (c) => c.skills.unshift({ ...extra, id: unread('id') }),
    ],
    [
      'has a skill whose id comes to be unread',
      undefined,
      inSkill({ id: unread('id') }),
      ['error card-no-longer-readable skills[Book].id'],
    ],
    [
      'has a skill that is unread as a whole',
      undefined,
      undefined,
      [],
      (c) => c.skills.unshift({ '...': unread('skill') }),
    ],
    [
      'gains a skill with an unread schema',
      undefined,
      (c) => c.skills.push({ ...extra, inputSchema: unread('zod') }),
      ['minor skill-added cancel'],
    ],
  ])('that %s', (_name, base, head, expected, both = undefined) => {
    expect(found(checkSource({ both, base, head }))).toEqual(expected);
  });

  test('of modes loses one', () => {
    const [base, head] = [
      ['text/plain', unread('more')],
      [unread('more'), 'text/csv'],
    ].map((modes) => set({ defaultInputModes: modes }));
    expect(changesOf(checkSource({ base, head }))).toEqual([
      'major mode-removed input text/plain',
      'minor mode-added input text/csv',
    ]);
  });

  test('leads a finding to the right line', () => {
    const both = (c) => c.skills.unshift({ '...': unread('skill') });
    const { changes } = checkSource({ both, head: (c) => Object.assign(c.skills[3], { outputModes: ['image/gif'] }) });
    const { origins } = inSource(edited(v03, both)).map;
    expect(changes[0]).toMatchObject({
      file: 'skills.py',
      line: origins.get('/skills/3/outputModes').line,
      baseFile: 'skills.py',
      baseLine: origins.get('/skills/3/outputModes/0').line,
    });
  });
});

test.each([
  [
    'a skill falls back on unread modes',
    set({ defaultOutputModes: unread('m') }),
    (c) => delete c.skills[2].outputModes,
    false,
  ],
  ['an open agent gets unread requirements', (c) => delete c.security, set({ security: unread('s') }), false],
  ['a new flag is unread', undefined, (c) => Object.assign(c.capabilities, { pushNotifications: unread('p') }), true],
  ['a spread joins the card', undefined, set({ '...': unread('overrides') }), true],
  ['a spread takes the place of a field', undefined, (c) => delete set({ '...': unread('rest') })(c).skills, false],
])('when %s', (_name, both, head, passed) => {
  const report = checkSource({ both, head });
  expect([report.passed, report.changes]).toEqual([passed, []]);
});

test('a requirement with unread scopes lets nobody else in', () => {
  const both = (c) => Object.assign(c.security[0], { login: unread('scopes') });
  expect(changesOf(checkSource({ both, head: (c) => c.security.pop() }))).toContain('major authentication-removed key');
});

describe('an address', () => {
  const as = (text) => (text.includes('{') ? address(text) : text);

  test.each([
    ['http://{host}:{port}/', 'http://{host}:{port}/a2a', 'major'],
    ['http://{host}:{port}', 'http://{host}:{port}/', 'none'],
    ['http://{host}:8000/', 'http://{host}:9000/', 'major'],
    ['{base}/v1/a2a', '{base}/a2a', 'major'],
    ['{base}', '{base}/a2a', 'major'],
    ['{base}', '{base}/', 'none'],
    ['{protocol}//{host}', '{host}', 'none'],
    ['{protocol}//{host}/a2a', 'https://{host}/a2a', 'none'],
    ['{url}', 'http://{host}/a2a', 'none'],
    [ENDPOINT, 'http://{host}:8000/a2a', 'none'],
    [ENDPOINT, '{base}/a2a', 'none'],
    [ENDPOINT, 'https://{host}/rpc', 'major'],
    ['{base}/a2a', ENDPOINT, 'none'],
    ['{base}/rpc', ENDPOINT, 'major'],
    ['https://{tenant}.shop.dev/a2a', 'https://other.dev/a2a', 'major'],
    ['http://localhost:8000/', 'https://{host}/', 'none'],
    ['http://localhost:8000/', 'http://localhost:{port}/a2a', 'major'],
  ])('from %s to %s is %s', (from, to, bump) => {
    const inList = (url) => (c) => Object.assign(c.supportedInterfaces[0], { url: as(url) });
    const reports = [
      checkSource({ base: set({ url: as(from) }), head: set({ url: as(to) }) }),
      checkSource({ make: v10, base: inList(from), head: inList(to) }),
    ];
    expect(reports.map(({ requiredBump }) => requiredBump)).toEqual([bump, bump]);
  });

  test('that is unread still shows a lost interface and a changed binding', () => {
    const both = (c) => c.supportedInterfaces.map((entry) => Object.assign(entry, { url: unread('url') }));
    const bumpFor = (head) => checkSource({ make: v10, both, head }).requiredBump;
    expect(bumpFor((c) => c.supportedInterfaces.pop())).toBe('major');
    expect(bumpFor((c) => Object.assign(c.supportedInterfaces[1], { protocolBinding: 'GRPC' }))).toBe('major');
  });

  test('shows no secret, from its fixed parts or its expression', () => {
    const [inUrl, inCall] = [['Zk4q', 'T9vXw2Lr7Bn5Hc8J'].join(''), 'hunter-two'];
    const head = set({
      url: address(`https://{host}/v2?token=${inUrl}`),
      skills: unread(`load(password="${inCall}")`),
    });
    const report = checkSource({ head });
    expect(problemsOf(report)).toContain('error secret url');
    expect(json(report)).not.toMatch(new RegExp(`${inUrl}|${inCall}`));
  });
});

describe('what the SDK fills in', () => {
  const byDefault = (key) => set({ [key]: unread('SDK default') });

  test('is no missing field, and nothing unchecked', () => {
    const report = checkSource({ make: v10, both: byDefault('defaultInputModes') });
    expect([found(report), report.unchecked]).toEqual([[], undefined]);
  });

  test('is no change of protocol, but hides no lost mode', () => {
    expect(found(checkSource({ head: byDefault('protocolVersion') }))).toEqual([]);
    expect(found(checkSource({ head: byDefault('defaultInputModes') }))).toEqual([
      'major mode-removed input application/json',
    ]);
  });
});

test('validation still finds the faults of what is read', () => {
  const card = edited(
    v03,
    set({ url: unread('url'), preferredTransport: 'rest' }),
    inSkill({ description: unread('d') }),
  );
  delete card.skills[0].tags;
  expect(problemsOf(checkCard({ head: inSource(card), today: TODAY }))).toEqual([
    'error missing-field skills[book].tags',
    'error misspelt-binding rest',
  ]);
});

test.each([
  ['interfaces', v10, set({ supportedInterfaces: unread('all') })],
  ['a scheme', v10, (c) => Object.assign(c.securitySchemes, { key: unread('key') })],
  [
    'a token URL',
    v03,
    (c) => Object.assign(c.securitySchemes.login.flows.clientCredentials, { tokenUrl: address('{issuer}/token') }),
  ],
  ['a sunset', v03, inSkill({ tags: ['deprecated', unread('sunset')] })],
  ['a successor', v03, (c) => set({ skills: [{ ...c.skills[0], tags: ['replaced-by:next'] }, unread('more')] })(c)],
  ['most fields', () => ({ name: 'a', '...': unread('rest') }), undefined],
])('a new card with unread %s has no fault', (_name, make, edit) => {
  expect(checkCard({ head: inSource(edited(make, edit)), today: TODAY }).problems).toEqual([]);
});

test('every format says what could not be checked, and none claims that nothing changed', () => {
  const card = checkSource({ both: set({ skills: unread('a'), security: unread('b') }) });
  const report = {
    passed: true,
    requiredBump: 'none',
    cards: [card],
    skipped: [],
    problems: [],
    configChanges: [],
    notes: [],
  };
  for (const output of [json(report), renderText(report, { colour: false }), renderMarkdown(report)]) {
    expect(output).toMatch(/Could not check all of its skills and authentication.*main\.py:\d+/);
    expect(output).not.toContain('no change for its clients');
  }
});

test.each([
  ['into', (source, file) => ({ base: file, head: source })],
  ['out of', (source, file) => ({ base: source, head: file })],
])('a move %s unread interfaces loses no endpoint', (_name, sides) => {
  const source = inSource(edited(v10, set({ supportedInterfaces: unread('all') })));
  for (const make of [v03, v10]) {
    const { changes, passed } = checkCard({ ...sides(source, { path: 'a.json', text: json(make()) }), today: TODAY });
    expect([changes.filter(({ bump }) => bump !== 'patch'), passed]).toEqual([[], true]);
  }
});

test('a consumer may name what is unread', () => {
  const config = { consumers: [{ name: 'planner', agent: 'parcel-agent', skills: ['cancel'] }] };
  const problemsWith = (edit) =>
    problemsOf(checkAll([], { today: TODAY, config }, { unchanged: [inSource(edited(v03, edit))] }));
  expect(problemsWith(undefined)).toHaveLength(1);
  expect([set({ name: unread('name') }), (c) => c.skills.push(unread('more'))].flatMap(problemsWith)).toEqual([]);
});
