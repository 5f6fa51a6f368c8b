import { expect, it } from 'vitest';
import { compareSchemas } from '../../src/core/schema/index.js';
import { FACTS } from '../../src/core/schema/text/formats.js';
import { validator } from './oracle.js';

const formatted = (format) => ({ type: 'string', format });
const accepts = (format) => validator(formatted(format), { formats: true });
const SAMPLES = Object.values(FACTS).flatMap(({ samples }) => samples);

it.each(Object.keys(FACTS))('what is said of the format %s agrees with ajv-formats', (format) => {
  const isValid = accepts(format);
  expect(FACTS[format].samples.filter((sample) => !isValid(sample))).toEqual([]);
  for (const other of Object.keys(FACTS)) {
    const { verdict, example } = compareSchemas(formatted(format), formatted(other), { direction: 'input' });
    const isKept = accepts(other);
    if (verdict === 'breaking') expect([other, isValid(example), isKept(example)]).toEqual([other, true, false]);
    if (verdict === 'compatible') expect(SAMPLES.filter((text) => isValid(text) && !isKept(text))).toEqual([]);
  }
});
