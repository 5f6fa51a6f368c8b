import { setFlagsFromString } from 'node:v8';

/** Keeps V8's background compilers from holding up the exit of a process that is ours alone. */
export function tuneForShortRun(): void {
  // The source parser and Octokit's HTTP parser are WebAssembly, and Node would wait at exit for V8 to optimise them.
  setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);
  // Node 24 can deadlock at exit while one of these compilers is at work (nodejs/node#54918), and the job would hang.
  setFlagsFromString('--no-maglev');
  setFlagsFromString('--no-concurrent-sparkplug');
}
