import { join, resolve } from 'node:path';
import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import type { Checked, CheckedTree } from './types.js';

export const placeOf = (root: string, { cwd, configFile }: LocalOptions): Omit<CheckedTree, keyof Checked> => ({
  root,
  configFile: configFile === undefined ? join(root, DEFAULT_CONFIG_PATH) : resolve(cwd, configFile),
});
