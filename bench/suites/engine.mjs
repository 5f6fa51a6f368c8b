import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cardText, range, skill } from '../cards.mjs';
import { COSTLY } from '../costly-cards.mjs';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const LIBRARY = new URL('../../dist/library/index.js', import.meta.url).href;

const PROGRAM = `import { readFileSync } from 'node:fs';
import { checkCard } from '${LIBRARY}';
checkCard({ base: readFileSync('old.json', 'utf8'), head: readFileSync('new.json', 'utf8') });
console.log(process.resourceUsage().maxRSS / 1024);`;

/** Every tenth skill is replaced, and every other one is described anew. */
const pairOf = (count) => ({
  base: cardText({ skills: range(count, (n) => skill(`s${n}`)) }),
  head: cardText({
    skills: range(count, (n) => skill(n % 10 ? `s${n}` : `t${n}`, n % 2 ? { description: `Files report ${n}.` } : {})),
  }),
});

export default async function run() {
  const { checkCard } = await import(LIBRARY);
  const cwd = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  const save = ({ base, head }) => {
    writeFileSync(join(cwd, 'old.json'), base);
    writeFileSync(join(cwd, 'new.json'), head);
  };
  const program = () => node(['main.mjs'], { cwd });
  const peakMemory = async (pair) => {
    save(pair);
    return Number((await program()).stdout);
  };
  try {
    writeFileSync(join(cwd, 'main.mjs'), PROGRAM);
    const [typical, small, large] = [8, 1000, 10_000].map(pairOf);
    save(typical);
    const cold = await medians({ bare: bareNode, program }, 21);
    printRatio('a program that imports checkCard and calls it / node -e 0', cold.program, cold.bare);
    const warm = await medians({ small: () => checkCard(small), large: () => checkCard(large) }, 5);
    printRatio('checkCard: 10,000 skills / 1,000', warm.large, warm.small, { atMost: 12 });
    printRatio('the same, peak memory', await peakMemory(large), await peakMemory(small), { atMost: 12, unit: 'MB' });

    for (const [name, { card, status }] of Object.entries(COSTLY)) {
      save({ base: card('old'), head: card('new') });
      const diff = () => node(['--max-old-space-size=512', CLI, 'diff', 'old.json', 'new.json'], { cwd, status });
      printRatio(`diff of ${name} / 10 s`, (await medians({ diff }, 1)).diff, 10_000, { atMost: 1 });
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
