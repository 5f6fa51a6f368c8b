import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_CONFIG_PATH } from '../core/policy/config-path.js';
import type { Config } from '../core/policy/config-types.js';
import { readTextFile } from '../io/trees/disk.js';
import { quote } from '../util/quote.js';

async function readConfig(path: string, folder: string): Promise<Config> {
  const text = readTextFile(path, folder);
  return (await import('../core/policy/config.js')).parseConfig(text, path);
}

/**
 * The named config as it is, or else the repository's without its waivers:
 * two bare cards do not tell which of them are spent, and a spent one would hide a later break.
 */
export async function diffConfig(
  named: string | undefined,
  cwd: string,
  root: string,
): Promise<{ config?: Config; notes: string[] }> {
  if (named !== undefined) return { config: await readConfig(named, cwd), notes: [] };
  if (!existsSync(join(root, DEFAULT_CONFIG_PATH))) return { notes: [] };
  const { waivers, ...config } = await readConfig(DEFAULT_CONFIG_PATH, root);
  const unused = waivers?.length ? ', but not its waivers; name it with `--config` to apply them' : '';
  return { config, notes: [`Used the config in ${quote(DEFAULT_CONFIG_PATH)}${unused}`] };
}
