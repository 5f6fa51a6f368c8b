// Apart from version-arithmetic.ts, so that the bundles can load it only for a config with consumers.
export { default as satisfies } from 'semver/functions/satisfies.js';
export { default as validRange } from 'semver/ranges/valid.js';
