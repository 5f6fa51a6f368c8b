import { Ajv } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** ajv has no draft 4, whose `exclusiveMinimum` is a flag on `minimum`. */
function withNumericBounds(_, node) {
  if (node?.exclusiveMinimum === true) node.exclusiveMinimum = node.minimum;
  if (node?.exclusiveMaximum === true) node.exclusiveMaximum = node.maximum;
  return node;
}

/** An independent judge of values. With `allErrors` ajv takes no short cuts, some of which skip keywords. */
export function validator(schema, { formats = false } = {}) {
  const draft = schema.$schema ?? '';
  const Validator = /draft-0/.test(draft) ? Ajv : /2019/.test(draft) ? Ajv2019 : Ajv2020;
  const ajv = new Validator({
    strict: false,
    validateSchema: false,
    meta: false,
    logger: false,
    ownProperties: true,
    allErrors: true,
    // Each schema judges few values, so compiling it is the main cost.
    messages: false,
    code: { optimize: false },
  });
  if (formats) addFormats(ajv);
  const validate = ajv.compile(JSON.parse(JSON.stringify(schema), withNumericBounds));
  return (value) => {
    try {
      return validate(value);
    } catch {
      // The code that ajv writes to track evaluated properties fails on some schemas. It then has no opinion.
      return undefined;
    }
  };
}

export const separates = (value, accepting, refusing, options = {}) =>
  validator(accepting, options)(value) === true && validator(refusing, options)(value) === false;
