import type { Config, PolicySettings, Versioning, Waiver } from './config-types.js';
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
  const layers: PolicySettings[] = [config, ...overrides];
  const latest = <T>(read: (layer: PolicySettings) => T | undefined): T | undefined =>
    layers.map(read).findLast((value) => value !== undefined);
  return {
    versioning: latest(({ versioning }) => versioning) ?? 'semver',
    deprecationRequired: latest(({ deprecation }) => deprecation?.required) ?? true,
    noticeDays: latest(({ deprecation }) => deprecation?.noticeDays) ?? 30,
    rules: Object.assign({}, ...layers.map(({ rules }) => rules)),
    waivers: waiversFor(config.waivers, paths),
    paths,
  };
}
