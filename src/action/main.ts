import { tuneForShortRun } from '../io/short-run.js';
import { runContext } from './runner/context.js';
import { readInputs } from './runner/inputs.js';
import { reportUnchecked } from './unchecked.js';

/** With a base to compare with, these events run the check. */
function isScheduledRun(): boolean {
  const { base, built } = readInputs();
  return ['schedule', 'workflow_dispatch'].includes(runContext.event) && !base && !built.baseFile;
}

const main = async (): Promise<boolean> =>
  isScheduledRun() ? (await import('./scheduled/run.js')).runScheduled() : (await import('./run.js')).runAction();

tuneForShortRun();
main().then(
  (passed) => {
    process.exitCode = passed ? 0 : 1;
  },
  (error: unknown) => {
    process.exitCode = 1;
    return reportUnchecked(error);
  },
);
