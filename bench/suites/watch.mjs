import { register } from 'node:module';
import { CLI, medians, node, printRatio } from '../measure.mjs';

register('../support-loader.mjs', import.meta.url);
const { removeTempDirs, tempDir, writeFiles } = await import('../../test/support/git-repo.js');
const { card, skill } = await import('../../test/support/github-cards.js');
const { closeUpstreams, LOCK, lockOf, serveUpstream } = await import('../../test/support/upstream.js');

const PINS = 200;
const DELAY_MS = 200;
const PER_ORIGIN = 6;
const TARGET_MS = 4000;

/** Every agent has dropped a skill since its pin, so each card is compared in full. */
async function pinsOn(origins) {
  const live = card({ version: '2.0.0', skills: [skill('invoice')] });
  const hosts = await Promise.all(Array.from({ length: origins }, () => serveUpstream(live, { delayMs: DELAY_MS })));
  const pins = Array.from({ length: PINS }, (_, n) => ({ url: `${hosts[n % origins].url}/${n}`, card: card() }));
  const cwd = tempDir();
  writeFiles(cwd, { '.git/HEAD': '', [LOCK]: lockOf(...pins) });
  return { hosts, watch: () => node([CLI, 'watch'], { cwd, status: 1 }) };
}

export default async function watch() {
  try {
    const [few, many] = [await pinsOn(4), await pinsOn(PINS)];
    const times = await medians({ few: few.watch, many: many.watch }, 3);
    const waiting = Math.ceil(PINS / 4 / PER_ORIGIN) * DELAY_MS;
    printRatio('watch, 200 pins at 200 ms on 4 origins / 4 s', times.few, TARGET_MS, { atMost: 1 });
    printRatio('watch, 200 pins at 200 ms on 4 origins / the waiting alone', times.few, waiting);
    printRatio('watch, 200 pins at 200 ms on 200 origins / 4 s', times.many, TARGET_MS, { atMost: 1 });
    const atOnce = Math.max(...few.hosts.map(({ mostAtOnce }) => mostAtOnce));
    printRatio('most requests at once to one origin / 6', atOnce, PER_ORIGIN, { atMost: 1, unit: 'requests' });
  } finally {
    await closeUpstreams();
    removeTempDirs();
  }
}
