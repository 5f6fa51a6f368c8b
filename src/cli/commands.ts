import type { Command } from './command.js';

export interface CommandRow {
  name: string;
  summary: string;
  /** Loaded on demand, so that a run pays for one command only. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: CommandRow[] = [
  { name: 'init', summary: 'Write the GitHub workflow that runs the check', load: () => import('./init.js') },
];
