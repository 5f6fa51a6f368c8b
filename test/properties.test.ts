import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAll } from '../src/core/check-all.js';
import { renderMarkdown } from '../src/core/report/markdown/render.js';
import { renderText } from '../src/core/report/text.js';
import { checkCard } from '../src/index.js';
import { cards, errorsOf, inputOf, json, TODAY } from './support/cards.js';

const settings = { seed: Number(process.env.SEED ?? 20270301), numRuns: Number(process.env.RUNS ?? 300) };

const KEYS =
  `id name url type scheme schemes scopes flows security securitySchemes authentication auth credentials skills
  capabilities extensions tags deprecated sunset inputModes inputSchema supportedInterfaces protocolVersion protocols
  version required uri properties $ref __proto__ constructor toString`.split(/\s+/);
const WORDS = [
  '',
  'true',
  'none',
  'oauth2',
  'apiKey',
  'text',
  '*/*',
  '0.3',
  '1.0',
  '2.0.0-rc.1',
  'latest',
  'deprecated',
  '2027-09-01',
  '${URL}',
  'http://localhost',
  'https://a.dev',
  '#/skills',
  'a`b\n|',
];

function placesIn(value, places = []) {
  if (typeof value !== 'object' || value === null) return places;
  for (const key of Object.keys(value)) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: JSON.parse(JSON.stringify(value)),
    enumerable: true,
    writable: true,
    configurable: true,
  });

const mutation = (values) =>
  fc.record({
    kind: fc.constantFrom('drop', 'set', 'add', 'copy'),
    at: fc.nat(),
    from: fc.nat(),
    key: fc.constantFrom(...KEYS),
    value: values,
  });
const anyValue = fc.oneof(fc.constantFrom(...WORDS), fc.jsonValue({ maxDepth: 2 }));
const mutations = (values = anyValue, minLength = 0) => fc.array(mutation(values), { minLength, maxLength: 5 });

function mutate(text, edits) {
  const card = JSON.parse(text);
  for (const { kind, at, from, key, value } of edits) {
    const places = placesIn(card);
    const [holder, place] = places[at % places.length];
    const [source, sourceKey] = places[from % places.length];
    if (kind === 'drop' && Array.isArray(holder)) holder.splice(Number(place), 1);
    else if (kind === 'drop') delete holder[place];
    else if (kind === 'add') put(holder, Array.isArray(holder) ? holder.length : key, value);
    else put(holder, place, kind === 'set' ? value : source[sourceKey]);
  }
  return json(card);
}

const sound = fc.constantFrom(...Object.values(cards).map((make) => json(make())));
const card = fc.tuple(sound, mutations()).map(([text, edits]) => mutate(text, edits));
const change = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(card, mutations()).map(([base, edits]) => ({ base, head: mutate(base, edits) })) },
  { weight: 1, arbitrary: fc.record({ base: card, head: card }) },
);
const run = (input) => checkCard({ ...input, today: TODAY });

test('any change gets a report in which findings are distinct, placed, and say how to pass', () => {
  fc.assert(
    fc.property(change, (input) => {
      const { changes, problems, passed, toPass } = run(input);
      const findings = [...changes, ...problems];
      expect(new Set(findings.map(({ rule, subject }) => `${rule} ${subject}`)).size).toBe(findings.length);
      for (const { line, message } of findings) {
        expect(line).toBeLessThanOrEqual(input.head.split('\n').length);
        expect(message).toMatch(/^[^`\n]*(`[^`\n]+`[^`\n]*)*$/);
      }
      expect(problems.filter(({ severity, fix }) => severity === 'error' && !fix)).toEqual([]);
      expect(toPass.length === 0).toBe(passed);
    }),
    settings,
  );
});

const reversedKeys = (_key, value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test('a card never differs from itself or its reformatted copy, and neither blocks', () => {
  fc.assert(
    fc.property(card, (base) => {
      const reformatted = `\uFEFF${JSON.stringify(JSON.parse(base), reversedKeys, '\t').replaceAll('\n', '\r\n')}`;
      for (const head of [base, reformatted]) {
        const report = run({ base, head });
        expect([report.changes, errorsOf(report).filter((rule) => rule !== 'secret')]).toEqual([[], []]);
      }
    }),
    settings,
  );
});

test('the suggested version always clears the version rule', () => {
  const version = fc.oneof(
    fc.constantFrom(
      '0.0.0',
      '0.0.3',
      '0.4.2',
      'v1.4',
      '2.0.0-rc.1',
      '1.5.0-beta',
      '1.0.0+b',
      '2027.01.09',
      'latest',
      'r7',
    ),
    fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }).map((parts) => parts.join('.')),
  );
  const at = (text, value) => json({ ...JSON.parse(text), version: value });
  fc.assert(
    fc.property(
      change,
      version,
      version,
      fc.constantFrom('semver', 'increasing', 'release'),
      (input, from, to, versioning) => {
        const judge = (head) => run({ base: at(input.base, from), head: at(input.head, head), config: { versioning } });
        const { suggested } = judge(to).version;
        fc.pre(suggested !== undefined);
        expect(
          judge(suggested).problems.filter(({ rule }) => /^version-(not-bumped|lowered|not-comparable)/.test(rule)),
        ).toEqual([]);
      },
    ),
    settings,
  );
});

test('a secret on either side never reaches any output', () => {
  const body = 'k3Jd9QzL7mBv2XcR8tYw5NpH1sGf6AeU4iOq';
  const token = ['gh', 'p_', body].join('');
  const secret = fc.constantFrom(token, `Bearer ${token}`, `${'x '.repeat(40)}${token}`, `https://bot:${body}@a.dev/`, {
    [token]: [token],
  });
  fc.assert(
    fc.property(change, mutations(secret, 1), fc.constantFrom('base', 'head'), (input, edits, side) => {
      const report = checkAll([inputOf({ ...input, [side]: mutate(input[side], edits) })], { today: TODAY });
      const output = json(report) + renderMarkdown(report) + renderText(report, { colour: false });
      expect(output.toLowerCase()).not.toContain(body.slice(0, 8).toLowerCase());
    }),
    settings,
  );
});
