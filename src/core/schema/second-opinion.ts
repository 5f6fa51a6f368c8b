import type { Options } from 'ajv';
import { once } from '../../util/collections.js';
import type { Json } from '../../util/json.js';
import { ajv as loadAjv } from '../parts/load.cjs';
import type { SchemaReader } from './read/reader.js';
import type { Solver } from './solve/solver.js';

/** The keywords on which ajv departs from the specification. An example that depends on them must convince ajv too. */
const DISPUTED = [
  ...['unevaluatedProperties', 'unevaluatedItems', '$dynamicRef', '$recursiveRef', 'multipleOf', 'contains'].map(
    (keyword) => [keyword],
  ),
  // ajv skips `uniqueItems` for an array that is shorter than its tuple.
  ['prefixItems', 'uniqueItems'],
];

function compile({ documents, referring }: SchemaReader, solver: Solver): ((value: Json) => unknown) | undefined {
  const { value, draft } = documents.schema;
  // ajv keeps one matcher for each distinct `toString()`.
  const matcher = (source: string) => ({
    test: (text: string) => solver.languages.of('pattern', source).test(text) === true,
    toString: () => source,
  });
  const options: Options = {
    strict: false,
    validateFormats: false,
    validateSchema: false,
    meta: false,
    logger: false,
    messages: false,
    ownProperties: true,
    inlineRefs: false,
    code: { optimize: false, regExp: Object.assign(matcher, { code: 'matcher' }) },
    // References can make ajv's work exponential, so each one it follows is charged through a `$comment`.
    $comment: () => solver.budget.spend(20),
  };
  const metered = JSON.stringify(value, (_, node) => (referring.has(node) ? { ...node, $comment: 'step' } : node));
  const Validator =
    draft === 7 ? loadAjv().draft7.Ajv : draft === 2019 ? loadAjv().draft2019.Ajv2019 : loadAjv().draft2020.Ajv2020;
  try {
    solver.budget.spend(metered.length);
    // `$async` would make it answer with a promise.
    return new Validator(options).compile({ ...JSON.parse(metered), $async: false });
  } catch {
    // ajv cannot read a mix of drafts or a reference into the card, and a vast schema passes the budget.
    return undefined;
  }
}

/**
 * Asks ajv whether a schema that uses a disputed keyword accepts a value. Undefined when it is not asked or cannot
 * say.
 */
export function secondOpinion(reader: SchemaReader, solver: Solver): (value: Json) => boolean | undefined {
  if (!DISPUTED.some((keywords) => keywords.every((keyword) => reader.used.has(keyword)))) return () => undefined;
  const compiled = once(() => ({ validate: compile(reader, solver) }));
  return (value) => {
    try {
      return solver.budget.attempt(() => compiled().validate?.(value) as boolean | undefined);
    } catch {
      // The code that ajv writes to track evaluated properties fails on some schemas.
      return undefined;
    }
  };
}
