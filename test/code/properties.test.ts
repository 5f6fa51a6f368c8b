import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, renderCard, STYLES } from './render.js';
import { literalAt, onlyCard, read } from './support.js';

const text = fc
  .string({
    unit: fc.oneof(
      fc.constantFrom(...'ab "\'\\\n\t{}$%`é😀'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    ),
    minLength: 1,
    maxLength: 8,
  })
  .filter((value) => !value.includes('\0'));
const texts = fc.array(text, { maxLength: 3 });
const skill = fc.record(
  { id: text, name: text, description: text, tags: texts, examples: texts, inputModes: texts },
  { requiredKeys: ['id', 'name', 'description', 'tags'], noNullPrototype: true },
);
const card = fc.record(
  {
    name: text,
    description: text,
    url: text,
    version: fc.tuple(fc.nat(20), fc.nat(20)).map(([major, minor]) => `${major}.${minor}.1`),
    capabilities: fc.record(
      { streaming: fc.boolean(), pushNotifications: fc.boolean() },
      { requiredKeys: [], noNullPrototype: true },
    ),
    provider: fc.record({ organization: text, url: text }, { noNullPrototype: true }),
    defaultInputModes: texts,
    defaultOutputModes: texts,
    skills: fc.uniqueArray(skill, { minLength: 1, maxLength: 3, selector: ({ id }) => id }),
  },
  { noNullPrototype: true },
);
const settings = { seed: 11, numRuns: 15 };

const filesOf = ({ path, text: source }, save = (saved) => saved) => ({ [path]: save(source) });

describe.each(LANGUAGES)('%s', (language) => {
  test('a rendered card reads back the same', () =>
    fc.assert(
      fc.asyncProperty(card, async (written) => {
        const found = await onlyCard(filesOf(renderCard(written, language)));
        expect(found.document).toEqual(written);
        expect(found.unread).toEqual([]);
      }),
      settings,
    ));

  test('a refactor, a BOM and CRLF are no change, and the literals are still found', () =>
    fc.assert(
      fc.asyncProperty(card, fc.constantFrom(...STYLES), fc.boolean(), async (written, style, isWindows) => {
        const files = filesOf(renderCard(written, language, style), (source) =>
          isWindows ? `\uFEFF${source.replaceAll('\n', '\r\n')}` : source,
        );
        const found = await onlyCard(files);
        expect(found.document).toEqual(written);
        expect(literalAt(found, '/version', files)).toBe(`"${written.version}"`);
        expect(literalAt(found, '/skills/0/tags', files)).toMatch(/^(?:\[|List\.of\().*[\])}]$/s);
      }),
      settings,
    ));

  test('source that is cut or spliced anywhere gives an answer', () =>
    fc.assert(
      fc.asyncProperty(
        card,
        fc.constantFrom(...STYLES),
        fc.nat(),
        fc.nat(40),
        fc.constantFrom('', '(', '}', '"', ' = '),
        async (written, style, from, length, added) => {
          const spliced = (source) =>
            source.slice(0, from % source.length) + added + source.slice((from % source.length) + length);
          expect((await read(filesOf(renderCard(written, language, style), spliced))).cards.length).toBeLessThan(3);
        },
      ),
      settings,
    ));
});
