import type { Waiver } from '../report/types.js';
import type { Config, PolicySettings, Versioning } from './config-types.js';
import { matcher } from './globs.js';

/** The config as it applies to one card. */
export interface Policy {
  versioning: Versioning;
  deprecationRequired: boolean;
  noticeDays: number;
  rules: NonNullable<PolicySettings['rules']>;
  waivers: Waiver[];
  /** The names that the card goes by: its path in both revisions, and its twins. */
  paths: string[];
}

const matchers = new WeakMap<string[], (path: string) => boolean>();

function matches(globs: string[], path: string): boolean {
  const match = matchers.get(globs) ?? matcher(globs);
  matchers.set(globs, match);
  return match(path);
}

export const plainPath = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');

export const waiversFor = (waivers: Waiver[] = [], paths: string[]): Waiver[] =>
  waivers.filter(({ card }) => card === undefined || paths.some((path) => plainPath(path) === plainPath(card)));

/**
 * Later overrides win. They go by the card's path in the base, so that moving a card into a lenient folder
 * cannot loosen its own check.
 */
export function policyFor(config: Config, basePath: string, paths: string[] = [basePath]): Policy {
  const overrides = config.overrides?.filter(({ cards }) => matches(cards, plainPath(basePath))) ?? [];
  return [config, ...overrides].reduce<Policy>(
    (policy, { versioning, deprecation, rules }: PolicySettings) => ({
      ...policy,
      versioning: versioning ?? policy.versioning,
      deprecationRequired: deprecation?.required ?? policy.deprecationRequired,
      noticeDays: deprecation?.noticeDays ?? policy.noticeDays,
      rules: { ...policy.rules, ...rules },
    }),
    {
      versioning: 'semver',
      deprecationRequired: true,
      noticeDays: 30,
      rules: {},
      waivers: waiversFor(config.waivers, paths),
      paths,
    },
  );
}
