// Runs the built Action as the runner does, and reads back what the runner would.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { tempDir, writeFiles } from './git-repo.js';
import { TOKEN } from './git-server.js';
import { runWarm } from './github-warm-pool.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const manifestIn = (folder) => parse(readFileSync(join(PROJECT, folder, 'action.yml'), 'utf8'));
export const MANIFEST = manifestIn('.');

function inputVariables(manifest, inputs, matrix) {
  const expressions = { '${{ github.token }}': TOKEN, '${{ toJSON(matrix) }}': JSON.stringify(matrix, null, 2) };
  const undeclared = Object.keys(inputs).find((name) => !(name in manifest.inputs));
  if (undeclared) throw new Error(`action.yml has no input ${undeclared}`);
  return Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? expressions[input.default] ?? input.default ?? ''),
    ]),
  );
}

const decode = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);

/** Every line that the runner would obey. */
function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = '', message] = /^\s*::([^\s:]*)(?: (.*?))?::(.*)$/s.exec(line) ?? [];
    if (name === undefined) return line.includes('##[') ? [{ name: 'legacy', message: line }] : [];
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/s, 2).map(decode));
    return [{ ...Object.fromEntries(pairs.filter(([key]) => key)), name, message: decode(message) }];
  });
}

const outputsIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^(.+?)<<(.+?)\r?\n(.*?)\r?\n\2\r?$/gms)].map(([, name, , value]) => [name, value]),
  );

const NEEDED_ON_WINDOWS = ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP'];

let lastRunId = 9_000_000;

/** The variables of one step. Nothing comes from this machine's own, so that no run can reach GitHub itself. */
export function stepEnvironment({
  git,
  github,
  event,
  workspace = tempDir(),
  inputs = {},
  matrix = null,
  env = {},
  manifest = MANIFEST,
}) {
  const temp = tempDir();
  writeFiles(temp, { 'event.json': event.payload, output: '', summary: '' });
  return {
    PATH: process.env.PATH,
    ...Object.fromEntries(NEEDED_ON_WINDOWS.map((name) => [name, process.env[name]])),
    HOME: tempDir(),
    GIT_CONFIG_NOSYSTEM: '1',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: git.serverUrl,
    GITHUB_REPOSITORY: git.repository,
    GITHUB_WORKFLOW: 'Cards',
    GITHUB_WORKFLOW_REF: `${git.repository}/.github/workflows/cards.yml@${event.sha}`,
    GITHUB_JOB: 'agent-card',
    GITHUB_ACTION: '__OWNER_agent-card-guard',
    GITHUB_RUN_ID: String(++lastRunId),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_SHA: event.sha,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    ...inputVariables(manifest, inputs, matrix),
    ...env,
  };
}

const runCold = (entry, env) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      [entry],
      { env, cwd: env.GITHUB_WORKSPACE, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve([error ? (error.code ?? error.signal) : 0, stdout + stderr]),
    );
  });

/**
 * `action` is the folder of the action.yml whose inputs and entry file are used, such as 'verify'.
 * `warm` runs it in a process that has run it before. Only there can `clock` set the `day`, log the `pauses` in place of
 * making them, and shorten the wait for a reply to a fraction, `patience`.
 */
export async function runStep({ root = PROJECT, action = '.', warm = false, clock = {}, ...step }) {
  const manifest = action === '.' ? MANIFEST : manifestIn(action);
  const env = stepEnvironment({ ...step, manifest });
  const earlier = step.github.requests.length;
  const start = warm ? runWarm : runCold;
  const [status, log] = await start(join(root, action, manifest.runs.main), env, clock);
  const outputs = outputsIn(existsSync(env.GITHUB_OUTPUT) ? readFileSync(env.GITHUB_OUTPUT, 'utf8') : '');
  const requests = step.github.requests.slice(earlier);
  const commands = commandsIn(log);
  return {
    status,
    log,
    env,
    outputs,
    commands,
    errors: commands.filter(({ name }) => name === 'error'),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    report: outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8')),
    requests,
    writes: requests.filter(({ method, path }) => method !== 'GET' && !path.endsWith('/graphql')),
  };
}
