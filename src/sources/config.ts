// Reads the config that governs a check.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { configForChange, parseConfig } from '../core/policy/config.js';
import { DEFAULT_CONFIG_PATH } from '../core/policy/config-path.js';
import type { Config } from '../core/policy/config-types.js';
import { readTextFile, textOf } from '../io/trees/disk.js';
import { contentAt, type Tree } from '../io/trees/tree.js';
import { GuardError } from '../util/errors.js';
import { quote } from '../util/quote.js';
import type { Selection } from './discovery/scope.js';
import type { LocalOptions } from './discovery/types.js';

export interface GoverningConfig {
  config: Config;
  configChanges: string[];
  /** The config's path in the repository, unless it is taken as it is. */
  path?: string;
  /** The head's config, when its `cards` or `ignore` are not the base's. */
  next?: Config;
  /** The base's config, unless another was named. */
  baseText?: string;
  /** The config's `cards` on each side, the head's last. */
  globLists: string[][];
  /** The head's waivers that the release ref's config lacks. */
  releaseWaivers?: Config['waivers'];
}

/** A config that no base or head has a say in. */
export const takenAsItIs = (config: Config): GoverningConfig => ({
  config,
  configChanges: [],
  globLists: [config.cards ?? []],
});

/** The config of `--config FILE`, or else the one under `root`, if there is one. */
export function policyOnDisk(root: string, { cwd, configFile }: LocalOptions): GoverningConfig {
  const [path, folder] = configFile ? [configFile, cwd] : [DEFAULT_CONFIG_PATH, root];
  const config = configFile || existsSync(join(root, path)) ? parseConfig(readTextFile(path, folder), path) : {};
  return takenAsItIs(config);
}

async function configText(tree: Tree | undefined, path: string): Promise<string | undefined> {
  const content = tree && (await contentAt(tree, path));
  return content && textOf(path, content);
}

/** `tip` is the base branch as it is now, when `base` is only where the head forked from it. */
export async function policyOfChange(
  trees: { base: Tree; head: Tree; tip?: Tree; release?: Tree },
  path = DEFAULT_CONFIG_PATH,
): Promise<GoverningConfig> {
  const sides = [trees.base, trees.head, trees.tip, trees.release];
  const [base, head, tip, release] = await Promise.all(sides.map((tree) => configText(tree, path)));
  if (path !== DEFAULT_CONFIG_PATH && (base ?? head ?? tip) === undefined) {
    throw new GuardError(`The config ${quote(path)} is in neither the base nor the head`);
  }
  const { config, configChanges } = configForChange(path, base, head);
  const alone = (text: string | undefined): Config => configForChange(path, text, undefined).config;
  const { cards, waivers, consumers } = config;
  const next = head === undefined ? {} : parseConfig(head, path);
  const selects = ({ cards = [], ignore = [] }: Config): string => JSON.stringify([cards, ignore]);
  // Forking from an old commit must not bring back an old policy.
  const current = trees.tip && tip !== base ? configForChange(path, tip, head).config : config;
  return {
    config: { ...current, cards, waivers, consumers },
    path,
    next: head !== base && selects(next) !== selects(alone(base)) ? next : undefined,
    configChanges,
    baseText: base,
    globLists: [
      ...[...new Set([tip, base])].filter((text) => text !== head).map((text) => alone(text).cards ?? []),
      next.cards ?? [],
    ],
    releaseWaivers: trees.release && configForChange(path, release, head).config.waivers,
  };
}

/** Globs given to the run take the place of discovery; the config's add to it. */
export function selectionOf({ config, globLists }: GoverningConfig, given: string[] = []): Selection {
  const lists = given.length > 0 ? [given] : globLists;
  return { discover: given.length === 0, globLists: lists, required: lists.at(-1) ?? [], ignore: config.ignore ?? [] };
}
