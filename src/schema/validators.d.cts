export function ajv7(): typeof import('ajv');
export function ajv2019(): typeof import('ajv/dist/2019.js');
export function ajv2020(): typeof import('ajv/dist/2020.js');
