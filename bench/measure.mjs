import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));

/** Runs Node. Any other exit status stops the benchmark, so that a quick crash is never timed as work. */
export const node = (args, { status = 0, ...options } = {}) =>
  new Promise((resolve, reject) => {
    execFile(process.execPath, args, { maxBuffer: 2 ** 30, ...options }, (error, stdout, stderr) => {
      if ((error?.code ?? 0) === status && !error?.signal) resolve({ stdout, stderr });
      else
        reject(new Error(`node ${args.join(' ')} exited with ${error?.code ?? 0}\n${stderr}${stdout.slice(0, 2000)}`));
    });
  });

export const bareNode = () => node(['-e', '0']);

/** The median milliseconds of each task. They take turns, so that a busy spell slows all of them alike. */
export async function medians(tasks, rounds = 11) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      await task();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, all.sort((a, b) => a - b)[rounds >> 1]]));
}

/** Prints `value / reference` beside its target, which is `{ atMost }` or `{ atLeast }`. */
export function printRatio(label, value, reference, { atMost, atLeast, unit = 'ms' } = {}) {
  const ratio = value / reference;
  const met = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
  const bound = atMost ? `at most ${atMost}` : atLeast && `at least ${atLeast}`;
  const target = bound ? `  target ${bound}: ${met ? 'met' : 'MISSED'}` : '';
  const parts = `${value.toFixed(1)} / ${reference.toFixed(1)} ${unit}`;
  console.log(`  ${label.padEnd(64)}${ratio.toFixed(2).padStart(7)}x  (${parts})${target}`);
}
