import type { Config, PolicySettings, Versioning, Waiver } from './config-types.js';
import { matcher } from './globs.js';

/** The config as it applies to one card. */
export interface Policy {
  versioning: Versioning;
  /** From the repository's top. */
  versionFrom?: string;
  deprecationRequired: boolean;
  noticeDays: number;
  /** Advice names the tags as deprecation markers, since the card passes through an SDK. */
  advisesTags?: boolean;
  rules: NonNullable<PolicySettings['rules']>;
  waivers: Waiver[];
  /** The names that the card goes by: its path and `path#name` in both revisions, and its twins. */
  paths: string[];
}

const matchers = new WeakMap<string[], ReturnType<typeof matcher>>();

function matches(globs: string[], names: string[]): boolean {
  const match = matchers.get(globs) ?? matcher(globs);
  matchers.set(globs, match);
  return match(names);
}

export const plainPath = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');

/** What the config may call a card in one revision: its path, and `path#name`. */
export const namesOf = ({ path, id, name }: { path: string; id?: string; name?: string }): string[] => [
  ...new Set([path, id ?? path, name ? `${path}#${name}` : path]),
];

export const waiversFor = (waivers: Waiver[] = [], paths: string[]): Waiver[] =>
  waivers.filter(({ card }) => card === undefined || paths.some((path) => plainPath(path) === plainPath(card)));

/**
 * Later overrides win. They go by the card's names in the base, so that moving a card into a lenient folder
 * cannot loosen its own check.
 */
export function policyFor(config: Config, inBase: string | string[], paths = [inBase].flat()): Policy {
  const names = config.overrides ? [inBase].flat().map(plainPath) : [];
  const overrides = config.overrides?.filter(({ cards }) => matches(cards, names)) ?? [];
  const layers: PolicySettings[] = [config, ...overrides];
  const latest = <T>(read: (layer: PolicySettings) => T | undefined): T | undefined =>
    layers.map(read).findLast((value) => value !== undefined);
  const versionFrom = latest((layer) => layer.versionFrom);
  return {
    versioning: latest(({ versioning }) => versioning) ?? 'semver',
    versionFrom: versionFrom && plainPath(versionFrom),
    deprecationRequired: latest(({ deprecation }) => deprecation?.required) ?? true,
    noticeDays: latest(({ deprecation }) => deprecation?.noticeDays) ?? 30,
    rules: Object.assign({}, ...layers.map(({ rules }) => rules)),
    waivers: waiversFor(config.waivers, paths),
    paths,
  };
}
