import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/core/report/markdown/render.js';
import { code, prose } from '../../src/core/report/markdown/text.js';
import { hostileReport, hostileText, pair, reportOf, STEERING, skill, TRACER } from './reports.js';

const RUN_URL = 'https://github.example/acme/agents/actions/runs/7';
const OUR_NODES = 'root heading paragraph text strong inlineCode code list listItem table tableRow tableCell html link';
const OUR_TAGS = /<\/?(?:details|summary|sub|br)>|<code>[^<>]*<\/code>/g;

const parse = (markdown) => fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

function expectInert(markdown) {
  const nodes = flatten(parse(markdown));
  const ofType = (wanted) => nodes.filter(({ type }) => type === wanted);
  const valuesOf = (type) => ofType(type).map(({ value }) => value);
  expect(nodes.filter(({ type }) => !OUR_NODES.split(' ').includes(type))).toEqual([]);
  expect(ofType('heading')).toHaveLength(1);
  expect(ofType('link').filter(({ url }) => url !== RUN_URL)).toEqual([]);

  // GitHub finds mentions, references and emoji in any text that is not code.
  const outsideCode = [...valuesOf('text'), valuesOf('html').join('').replace(OUR_TAGS, '')].join('\n');
  expect(outsideCode).not.toMatch(new RegExp(`${TRACER}|[<>@\`|]|evil|smile|#26|GH-26`));

  for (const { children: rows } of ofType('table')) {
    expect(new Set(rows.map(({ children }) => children.length)).size).toBe(1);
  }
  for (const fenced of valuesOf('code')) expect(JSON.parse(fenced).waivers.length).toBeGreaterThan(0);
  const tags = valuesOf('html').join('');
  expect(tags.split('<details>').length).toBe(tags.split('</details>').length);
  expect(markdown).not.toContain('<!--');
  expect(markdown).not.toMatch(STEERING);
}

describe('untrusted text stays text', () => {
  it('in every field of a report, whole or shortened', () => {
    const maxBytes = fc.option(fc.integer({ min: 1000, max: 6000 }), { nil: undefined });
    const property = fc.property(hostileReport, hostileText, maxBytes, (report, label, maxBytes) =>
      expectInert(renderMarkdown(report, { label, configPath: label, maxBytes, runUrl: RUN_URL })),
    );
    fc.assert(property, { seed: 1, numRuns: 120 });
  });

  it('from a card, through the engine', () => {
    const property = fc.property(fc.array(hostileText, { minLength: 5, maxLength: 5 }), ([a, b, c, d, path]) => {
      const base = { name: a, version: '1.0.0', url: b, skills: [skill(c)], capabilities: { [d]: true } };
      const edit = {
        name: b,
        version: c,
        url: a,
        skills: [skill(d, { tags: [a], sunset: b })],
        capabilities: {},
        [a]: b,
      };
      expectInert(renderMarkdown(reportOf([pair(edit, { base, path })])));
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it('and a waiver to paste still names its exact subject', () => {
    const property = fc.property(hostileText, (subject) => {
      const report = reportOf([pair({ skills: [skill('other')] })]);
      report.cards[0].waivable = [{ rule: 'skill-removed', subject }];
      const fenced = flatten(parse(renderMarkdown(report))).find(({ type }) => type === 'code');
      expect(JSON.parse(fenced.value).waivers[0].subject).toBe(subject);
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });
});

it('shows prose and code as they were written', () => {
  const [paragraph] = parse(`${prose('Use *x* or <y> in `a_b|c`')} ${code('**d**')}`).children;
  expect(paragraph.children.map(({ type, value }) => [type, value])).toEqual([
    ['text', 'Use *x* or <y> in '],
    ['inlineCode', 'a_b|c'],
    ['text', ' '],
    ['inlineCode', '**d**'],
  ]);
});
