import { setFlagsFromString } from 'node:v8';
import { reportUnchecked, runAction } from './run.js';

// Octokit's HTTP parser is WebAssembly. V8 would optimise it for our few requests, and Node waits for that at exit.
setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);

try {
  process.exitCode = (await runAction()) ? 0 : 1;
} catch (error) {
  process.exitCode = 1;
  await reportUnchecked(error);
}
