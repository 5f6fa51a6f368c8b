// Runs the built Action once for each message, in a process that has the shared code loaded already.
const { dirname } = require('node:path');

process.on('message', ({ entry, env }) => {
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
