// Runs the built Action once for each message, in a process that has the shared code loaded already.
const { dirname } = require('node:path');
const timers = require('node:timers/promises');

const real = { now: Date.now, setTimeout: timers.setTimeout, timeout: AbortSignal.timeout };

function setClock({ day, pauses, patience = 1 }) {
  const shift = day ? Date.parse(day) - real.now() : 0;
  Date.now = () => real.now() + shift;
  timers.setTimeout = pauses ? async (ms) => console.log('Paused for', ms) : real.setTimeout;
  AbortSignal.timeout = (ms) => real.timeout.call(AbortSignal, ms * patience);
}

process.on('message', ({ entry, env, clock }) => {
  setClock(clock);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(env.GITHUB_WORKSPACE);
  // The Action's own files read the environment as they load.
  for (const file of Object.keys(require.cache)) if (dirname(file) === dirname(entry)) delete require.cache[file];
  let log = '';
  for (const stream of [process.stdout, process.stderr])
    stream.write = (text) => {
      log += text;
      return true;
    };
  process.exitCode = undefined;
  // With the channel out of the count, the run ends where its own process would have.
  process.channel.unref();
  process.once('beforeExit', () => {
    process.channel.ref();
    process.send([process.exitCode ?? 0, log]);
  });
  require(entry);
});
