import { problemRules } from '../rules/define.js';

export const rules = problemRules({
  'version-not-bumped': {
    level: 'error',
    traits: ['version', 'wrong-version', 'missing-bump'],
    why: 'The version did not rise as far as the changes need, so clients that pin a range get them unawares. When only a patch bump is missing, this is a warning. Its waiver excuses a minor or patch bump, and no break.',
    fix: 'Set the version that the message names, or run `agent-card-guard fix`.',
    example: 'Streaming is turned off, and 1.4.2 becomes 1.5.0 in place of 2.0.0.',
  },
  'version-lowered': {
    level: 'error',
    traits: ['version', 'wrong-version'],
    why: 'The version went down. Caches and registries keep the highest one that they have seen.',
    fix: 'Go forward, for a revert too, to the version that the message names.',
    example: '2.0.0 becomes 1.4.2.',
  },
  'version-not-comparable': {
    level: 'error',
    traits: ['version', 'wrong-version', 'missing-bump'],
    topic: 'version-scheme',
    why: 'The changes need a major or minor bump, but the version cannot show one: it is missing, or not semver, or changes its scheme beside a break.',
    fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
    example: 'A skill is added and the version stays `latest`.',
  },
  'version-not-semver': {
    level: 'warning',
    traits: ['version'],
    topic: 'version-scheme',
    why: 'The version, or the one before it, is not semver, so a bump cannot be checked.',
    fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
    example: '`"version": "2027.01.15"`.',
  },
});
