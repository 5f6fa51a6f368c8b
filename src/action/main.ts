import { setFlagsFromString } from 'node:v8';
import { GuardError } from '../errors.js';
import { quote } from '../text/quote.js';
import { reportUnchecked } from './unchecked.js';

// Octokit's HTTP parser is WebAssembly. V8 would optimise it for our few requests, and Node waits for that at exit.
setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);
// Node 24 can deadlock at exit while one of these compilers is at work (nodejs/node#54918), and the job would hang.
setFlagsFromString('--no-maglev');
setFlagsFromString('--no-concurrent-sparkplug');

function blameEventFile(error: unknown): never {
  if (!(error instanceof SyntaxError)) throw error;
  throw new GuardError(
    `The event file ${quote(process.env.GITHUB_EVENT_PATH ?? '')} is not JSON: ${quote(error.message)}`,
  );
}

try {
  // @actions/github parses the event file as it loads, and a static import would throw where nothing can catch it.
  const { runAction } = await import(/* webpackMode: "eager" */ './run.js').catch(blameEventFile);
  process.exitCode = (await runAction()) ? 0 : 1;
} catch (error) {
  process.exitCode = 1;
  await reportUnchecked(error);
}
