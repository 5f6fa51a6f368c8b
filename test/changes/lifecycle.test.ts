import { describe, expect, test } from 'vitest';
import { loadCard } from '../../src/core/card/load.js';
import { markedParts, retirementOf } from '../../src/core/card/marked-parts.js';
import { partFates } from '../../src/core/changes/part-fates.js';
import { cards, changesOf, check, ENDPOINT, errorsOf, json, validate } from '../support/cards.js';
import { changeTable } from '../support/change-table.js';

const { v03, v10 } = cards;
const set = Object.assign;
const MARKERS = { deprecated: true, sunset: '2027-09-01' };
const read = (make, ...edits) => {
  const card = make();
  for (const edit of edits) edit(card);
  return loadCard(json(card), 'card');
};

const mark = {
  endpoint: (c) => set(c.supportedInterfaces[1], MARKERS),
  url: (c) => c.additionalInterfaces.push({ url: c.url, transport: 'JSONRPC', ...MARKERS }),
  extension: (c) => set(c.capabilities.extensions[0], MARKERS),
  scheme: (c) => set(c.securitySchemes.key, MARKERS),
  wrapped: (c) => set(c.securitySchemes.key.apiKeySecurityScheme, MARKERS),
};

changeTable([
  ['an endpoint is deprecated', v10, mark.endpoint, [`minor part-deprecated endpoint ${ENDPOINT}/http HTTP+JSON 1.0`]],
  [
    '`url` is deprecated where it is repeated',
    v03,
    mark.url,
    [`minor part-deprecated endpoint ${ENDPOINT} JSONRPC 0.3`],
  ],
  ['an extension is deprecated', v10, mark.extension, ['minor part-deprecated extension urn:parcels:customs']],
  ['a scheme is deprecated', v03, mark.scheme, ['minor part-deprecated scheme key']],
  ['a scheme is deprecated inside its wrapper', v10, mark.wrapped, ['minor part-deprecated scheme key']],
  ['markers move out of a wrapper', v10, { base: mark.wrapped, head: mark.scheme }, []],
  [
    "a scheme's sunset is postponed",
    v03,
    { both: mark.scheme, head: (c) => set(c.securitySchemes.key, { sunset: '2027-10-01' }) },
    ['patch deprecation-changed scheme key'],
  ],
  [
    'a sunset gains a link',
    v03,
    {
      both: (c) => set(c.skills[0], MARKERS),
      head: (c) => set(c.skills[0], { sunset: { date: '1 Sep 2027', link: 'https://shop.internal/why' } }),
    },
    ['patch detail-changed book sunset.link'],
  ],
]);

describe('a marked part is gone', () => {
  test.each([
    ['with its endpoint', v10, mark.endpoint, (c) => c.supportedInterfaces.pop()],
    ['when its endpoint moves', v10, mark.endpoint, (c) => set(c.supportedInterfaces[1], { url: `${ENDPOINT}/v2` })],
    ['with its extension', v10, mark.extension, (c) => c.capabilities.extensions.pop()],
    ['when no requirement names it', v03, mark.scheme, (c) => c.security.pop()],
    ['with its scheme', v03, mark.scheme, (c) => c.security.pop() && delete c.securitySchemes.key],
    ['when its header is renamed', v03, mark.scheme, (c) => set(c.securitySchemes.key, { name: 'X-Other' })],
  ])('%s, and names the change that says so', (_name, make, marking, edit) => {
    const base = read(make, marking);
    const { gone } = partFates({ base, head: read(make, marking, edit) });
    expect(gone.map(({ part }) => part)).toEqual(markedParts(base));
    const [{ cause }] = gone;
    expect(changesOf(check(make, { both: marking, head: edit }))).toContain(`major ${cause.rule} ${cause.subject}`);
  });

  test('not when another part goes', () => {
    const head = read(v10, mark.endpoint, (c) => c.supportedInterfaces.shift());
    expect(partFates({ base: read(v10, mark.endpoint), head }).gone).toEqual([]);
  });
});

describe('a successor', () => {
  test.each([[{ ...MARKERS, replacedBy: 'track' }], [{ ...MARKERS, tags: ['shipping', 'replaced-by:track'] }]])(
    'is shown with the deprecation: %j',
    (markers) => {
      const report = check(v03, { head: (c) => set(c.skills[0], markers), version: '3.2.0' });
      expect(report.changes.map(({ what }) => what)).toEqual([
        'deprecated, with its sunset on 2027-09-01; replaced by `track`',
      ]);
      expect(report.passed).toBe(true);
    },
  );

  test.each(['trak', 'book'])('must be another skill of the card, not %s', (replacedBy) => {
    expect(errorsOf(validate(v03, (c) => set(c.skills[0], MARKERS, { replacedBy })))).toEqual(['unknown-successor']);
  });

  test('of the whole agent may be anything', () => {
    expect(errorsOf(validate(v03, (c) => set(c, MARKERS, { replacedBy: 'https://next.dev' })))).toEqual([]);
  });
});

test.each([
  [['2027-01-01', '2027-05-01', '2027-02-01'], undefined, [true, '2027-05-01']],
  [['2027-01-01', '2027-05-01'], undefined, [false, undefined]],
  [['2027-01-01', '2027-05-01', null], undefined, [true, undefined]],
  [['2027-05-01'], '2027-02-01', [true, '2027-05-01']],
  [['2027-01-01', '2027-01-01', '2027-01-01'], '2027-08-01', [true, '2027-08-01']],
])('skills with the sunsets %j in a card with %s retire it as %j', (sunsets, own, expected) => {
  const { deprecated, sunset } = retirementOf(
    read(v03, (c) => {
      for (const [index, day] of sunsets.entries()) set(c.skills[index], { deprecated: true, sunset: day });
      if (own) set(c, { deprecated: true, sunset: own });
    }),
  );
  expect([deprecated, sunset?.value]).toEqual(expected);
});
