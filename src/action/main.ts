import { tuneForShortRun } from '../io/short-run.js';
import { GuardError } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { reportUnchecked } from './unchecked.js';

function blameEventFile(error: unknown): never {
  if (!(error instanceof SyntaxError)) throw error;
  throw new GuardError(
    `The event file ${quote(process.env.GITHUB_EVENT_PATH ?? '')} is not JSON: ${quote(error.message)}`,
  );
}

async function main(): Promise<boolean> {
  // @actions/github parses the event file as it loads, and a static import would throw where nothing can catch it.
  const { runAction } = await import('./run.js').catch(blameEventFile);
  return runAction();
}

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
