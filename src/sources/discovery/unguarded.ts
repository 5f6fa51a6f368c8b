// Agents whose cards are made at run time, or in a language that we do not read.
import { posix } from 'node:path';
import type { RunProblem } from '../../core/report/types.js';
import { runProblem } from '../../core/rules/findings.js';
import { repoRules } from '../../core/rules/repository.js';
import { quote } from '../../util/quote.js';
import type { UnguardedAgent } from '../code/types.js';
import { type TreeCard, twinFolder } from './card.js';
import { homeOf } from './names.js';

const depthOf = (path: string): number => path.split('/').length;

/** A card stands for one agent: the nearest in its folder or below it. */
export function withoutCovered(agents: UnguardedAgent[], cards: TreeCard[]): UnguardedAgent[] {
  const left = agents.toSorted((a, b) => depthOf(a.path) - depthOf(b.path));
  const distinct = new Map(cards.map((card) => [card.id ?? twinFolder(card) ?? card.path, homeOf(card.path)]));
  for (const home of [...distinct.values()].sort((a, b) => depthOf(b) - depthOf(a))) {
    const nearest = left.findIndex(({ path }) => path.startsWith(home));
    if (nearest >= 0) left.splice(nearest, 1);
  }
  const uncovered = new Set(left);
  return agents.filter((agent) => uncovered.has(agent));
}

export function snapshotCommand({ path }: UnguardedAgent): string {
  const card = posix.join(posix.dirname(path), 'agent-card.json');
  const word = /^[\w./][\w./-]*$/.test(card) ? card : `'./${card.replaceAll("'", "'\\''")}'`;
  return `agent-card-guard verify --start 'COMMAND' --card ${word} --update`;
}

export const notGuarded = (agent: UnguardedAgent): RunProblem =>
  runProblem(repoRules['agent-not-guarded'], {
    subject: agent.path,
    path: agent.path,
    line: agent.line,
    message: `The agent in ${quote(agent.path)} is not guarded. ${agent.reason}`,
    fix: `Commit the snapshot that ${quote(snapshotCommand(agent), 600)} writes, where COMMAND starts the agent, and run the same in CI without \`--update\` to keep it true; or add the file to \`ignore\``,
  });
