// `changelog` and `resolve` over long histories.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

/** Each version rewords a skill or moves a bound in its schema, and every tenth swaps a skill with no major bump. */
function cardAt(name, count) {
  const skill = (id, at) => ({
    id,
    name: `Task ${at}`,
    description: `Carries out task ${at} for the caller${at === 0 ? `, in its edition ${count >> 1}` : ''}.`,
    tags: ['tasks'],
    inputSchema: {
      type: 'object',
      properties: { order: { type: 'string' }, amount: { type: 'number', maximum: at === 1 ? (count + 1) >> 1 : 100 } },
      required: ['order'],
    },
  });
  return {
    name,
    description: 'An agent with a long history.',
    version: `1.${count}.0`,
    protocolVersion: '0.3.0',
    url: 'https://agents.shop.internal/a2a',
    capabilities: { streaming: true },
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['application/json'],
    skills: ['quote', 'order', 'track', 'cancel', `offer-${Math.floor(count / 10)}`].map(skill),
  };
}

/** One commit for each version. The cards take turns, and each moves every 100 versions. */
function createHistory(folder, versions, cards) {
  const cwd = join(folder, `${versions}-${cards}`);
  const commits = Array.from({ length: versions }, (_, at) => {
    const [name, count] = [`agent-${at % cards}`, Math.floor(at / cards)];
    const text = JSON.stringify(cardAt(name, count), null, 2);
    const header = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_700_000_000 + at * 600} +0000`;
    const path = `${name}/${Math.floor(count / 100)}/agent-card.json`;
    return `${header}\ndata 4\nEdit\nD ${name}\nM 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
  });
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', cwd]);
  execFileSync('git', ['fast-import', '--quiet'], { cwd, input: commits.join('') });
  // As a clone has it: fast-import packs for its own speed.
  execFileSync('git', ['repack', '-adfq'], { cwd });
  execFileSync('git', ['reset', '--quiet', '--hard'], { cwd });
  return cwd;
}

/** A run that does not print `expected` has not done the work. */
const command = (cwd, args, expected) => async () => {
  const { stdout } = await node([CLI, ...args], { cwd });
  if (!stdout.includes(expected)) throw new Error(`${args.join(' ')} did not print "${expected}"`);
};

export default async function history() {
  const folder = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  try {
    const [short, long, wide] = [
      [1000, 1],
      [10_000, 1],
      [10_000, 100],
    ].map((size) => createHistory(folder, ...size));
    const query = ['resolve', 'agent-0', '--skill', 'offer-0'];
    const times = await medians(
      {
        bare: bareNode,
        changelog: command(short, ['changelog'], '1000 releases, 99 broke'),
        longChangelog: command(long, ['changelog'], '10000 releases, 999 broke'),
        resolve: command(short, query, '@1.9.0'),
        longResolve: command(long, query, '@1.9.0'),
        wideResolve: command(wide, query, '@1.9.0'),
      },
      5,
    );
    printRatio('changelog of 1,000 versions / node -e 0', times.changelog, times.bare, { atMost: 100 });
    printRatio('changelog of 10,000 versions / of 1,000', times.longChangelog, times.changelog, { atMost: 12 });
    printRatio('resolve over 1,000 versions / node -e 0', times.resolve, times.bare);
    printRatio('resolve over 10,000 versions / over 1,000', times.longResolve, times.resolve, { atMost: 12 });
    printRatio('resolve over 100 cards of 100 versions / over 1,000', times.wideResolve, times.resolve, { atMost: 12 });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
