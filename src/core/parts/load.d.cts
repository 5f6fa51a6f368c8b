import type { ValidateFunction } from 'ajv';
import type { Dialect } from '../card/dialect.js';

export function ajv(): {
  draft7: typeof import('ajv');
  draft2019: typeof import('ajv/dist/2019.js');
  draft2020: typeof import('ajv/dist/2020.js');
};
export function crypto(): typeof import('node:crypto');
export function globs(): { picomatch: typeof import('picomatch/posix.js') };
export function jsonc(): Pick<typeof import('jsonc-parser'), 'parse' | 'printParseErrorCode' | 'visit'>;
export function ranges(): Pick<typeof import('semver'), 'satisfies' | 'validRange'>;
export function patterns(): {
  regexpp: typeof import('@eslint-community/regexpp');
  formats: typeof import('ajv-formats/dist/formats.js');
};
export function configValidator(): { validate: ValidateFunction };
export const cardValidators: Record<Dialect, () => { validate: ValidateFunction }>;
