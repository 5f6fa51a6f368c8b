// Discovery against real files: no real card is skipped, and no other format is taken for one.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CORPUS = '../shared/cards';

const cards = readdirSync(join(CORPUS, 'history'), { recursive: true }).filter((path) => path.endsWith('.json'));
const others = JSON.parse(readFileSync(join(CORPUS, 'not-cards/index.json'), 'utf8'));
const declared = others.filter(({ format }) => ['ahp', 'name_for_model', 'eip-8004'].includes(format));

// A plain agent.json is the name that gets the least benefit of the doubt.
const cases = [
  ...cards.map((file) => ({ source: `history/${file}`, name: 'agent.json', isCard: true })),
  ...others.map(({ file }) => ({ source: `not-cards/${file}`, name: 'agent-card.json', isCard: false })),
  ...declared.map(({ file }) => ({ source: `not-cards/${file}`, name: '.well-known/agent.json', isCard: false })),
].map((one, index) => ({ ...one, path: `${index}/${one.name}` }));

const cwd = mkdtempSync(join(tmpdir(), 'not-cards-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));
for (const { source, path } of cases) cpSync(join(CORPUS, source), join(cwd, path));

const command = [resolve('dist/cli/index.js'), 'validate', '--format', 'json'];
const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
if (!stdout) throw new Error(stderr);
const report = JSON.parse(stdout);

const wrong = cases.filter(
  ({ path, isCard }) => !report[isCard ? 'cards' : 'skipped'].some((one) => one.path === path),
);
for (const { source, name, isCard } of wrong)
  console.log(`FAIL ${source} as ${name}: should be ${isCard ? 'a card' : 'skipped'}`);
console.log(`${cards.length} cards and ${others.length} other files: ${wrong.length} wrong`);
process.exitCode = wrong.length > 0 || cards.length === 0 || declared.length === 0 ? 1 : 0;
