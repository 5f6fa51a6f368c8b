import type { LoadedCard } from '../../core/card/loaded.js';
import type { Config } from '../../core/policy/config-types.js';
import type { Files } from '../../core/schema/types.js';
import type { GuardedCards } from './discover.js';

export interface DiscoveredCard extends LoadedCard {
  files: Files;
  /** Identical copies, and symbolic links to it, which get no entry of their own. */
  twins: string[];
  /** The file that holds the text: `path`, unless that is or passes through a symbolic link. */
  realPath: string;
}

export interface Discovery extends GuardedCards {
  /** The repository's top folder, or the current folder outside one. Paths are relative to it, with `/`. */
  root: string;
  config: Config;
}

export interface LocalOptions {
  cwd: string;
  /** `--config`: a file that is taken as it is. */
  configFile?: string;
}
