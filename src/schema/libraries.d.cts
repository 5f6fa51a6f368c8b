export function regexpp(): typeof import('@eslint-community/regexpp');
export function formats(): typeof import('ajv-formats/dist/formats.js');
