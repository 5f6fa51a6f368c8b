import type { Json, JsonObject } from '../../../util/json.js';
import { ALWAYS, ofType, type Term, type Terms } from '../logic/terms.js';
import { ARRAY, INTEGER, NULL, NUMBER, OBJECT, STRING, TYPE_NAMES } from '../logic/types.js';
import { flagsFor } from '../text/pattern.js';

const SIZES: Record<string, [on: number, upper: boolean]> = {
  minLength: [STRING, false],
  maxLength: [STRING, true],
  minItems: [ARRAY, false],
  maxItems: [ARRAY, true],
  minProperties: [OBJECT, false],
  maxProperties: [OBJECT, true],
};

/** OpenAPI's and Pydantic's formats that only say how to show or store a value. */
const HINTS = new Set(['password', 'binary', 'float', 'double', 'path']);

function formatTerm(format: string, terms: Terms): Term {
  if (HINTS.has(format)) return ALWAYS;
  if (format !== 'int32' && format !== 'int64') return terms.text('format', format);
  const whole = terms.when(ofType(NUMBER), ofType(INTEGER));
  if (format === 'int64') return whole;
  return terms.and([whole, terms.bound(NUMBER, false, -(2 ** 31)), terms.bound(NUMBER, true, 2 ** 31 - 1)]);
}

export const patternTerm = (source: string, terms: Terms): Term =>
  flagsFor(source) === undefined ? terms.opaque('pattern', source) : terms.text('pattern', source);

/** The term of a keyword that holds no schema. Undefined for one that only modifies another, as `nullable` does. */
export function assertionOf(keyword: string, schema: JsonObject, terms: Terms): Term | undefined {
  const value = schema[keyword] as Json;
  switch (keyword) {
    case 'type': {
      const names = Array.isArray(value) ? value : [value];
      return ofType(
        names.reduce((types: number, name) => types | Number(TYPE_NAMES.get(name)), schema.nullable ? NULL : 0),
      );
    }
    case 'enum':
      return terms.among(value as Json[]);
    case 'const':
      return terms.among([value]);
    case 'minimum':
      return terms.bound(NUMBER, false, value as number, schema.exclusiveMinimum === true);
    case 'maximum':
      return terms.bound(NUMBER, true, value as number, schema.exclusiveMaximum === true);
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return typeof value === 'number' ? terms.bound(NUMBER, keyword === 'exclusiveMaximum', value, true) : undefined;
    case 'multipleOf':
      return terms.multiple(value as number);
    case 'pattern':
      return patternTerm(value as string, terms);
    case 'format':
      return formatTerm(value as string, terms);
    case 'uniqueItems':
      return value ? terms.unique() : undefined;
    case 'required':
      return terms.required(value as string[]);
    default: {
      const size = SIZES[keyword];
      return size && terms.bound(...size, value as number);
    }
  }
}
