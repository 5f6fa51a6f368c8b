import type { Command } from './command.js';

export interface CommandRow {
  name: string;
  summary: string;
  /** It gives no verdict, so it never exits with 1. */
  noVerdict?: true;
  /** Loaded on demand, so that a run pays for one command only. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: CommandRow[] = [
  { name: 'check', summary: "Check this branch's cards as the Action would", load: () => import('./check.js') },
  { name: 'diff', summary: 'Compare two cards', load: () => import('./diff.js') },
  { name: 'validate', summary: 'Validate cards, with nothing to compare', load: () => import('./validate.js') },
  {
    name: 'list',
    summary: 'Show the cards that are guarded, and the agents that are not',
    noVerdict: true,
    load: () => import('./list.js'),
  },
  { name: 'fix', summary: 'Set the needed versions, and put back what left too early', load: () => import('./fix.js') },
  {
    name: 'deprecate',
    summary: 'Deprecate a skill or an agent, with its bump',
    noVerdict: true,
    load: () => import('./deprecate.js'),
  },
  {
    name: 'changelog',
    summary: "Tell a card's git history as release notes",
    noVerdict: true,
    load: () => import('./changelog.js'),
  },
  { name: 'sunsets', summary: 'List what is deprecated, due and overdue', load: () => import('./sunsets.js') },
  { name: 'resolve', summary: "Find an agent's highest usable version", load: () => import('./resolve.js') },
  { name: 'probe', summary: 'Check the card that a deployed agent serves', load: () => import('./probe.js') },
  { name: 'verify', summary: 'Test a running agent against its card', load: () => import('./verify.js') },
  {
    name: 'pin',
    summary: 'Record the card of an agent that you call',
    noVerdict: true,
    load: () => import('./pin.js'),
  },
  { name: 'watch', summary: 'Say what has changed in the agents that you pinned', load: () => import('./watch.js') },
  { name: 'explain', summary: 'Explain a rule, or list them all', noVerdict: true, load: () => import('./explain.js') },
  {
    name: 'init',
    summary: 'Write the GitHub workflow, and say what it will guard',
    noVerdict: true,
    load: () => import('./init.js'),
  },
];
