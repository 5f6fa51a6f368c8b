import { safeJson } from '../core/report/log-safe.js';
import { verify } from '../features/verify/index.js';
import { DEFAULT_REQUEST_SECONDS, DEFAULT_START_SECONDS } from '../features/verify/options.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../io/http/get.js';
import { parseHeaders } from '../io/http/request-headers.js';
import { enclosingRepository } from '../io/paths.js';
import { diffConfig } from '../sources/diff-config.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { CONFIG, TODAY, todayFrom } from './options.js';
import { print, withProgress } from './output.js';
import { FORMAT, printReport } from './print-report.js';
import { timeoutFrom } from './timeout.js';

export default defineCommand({
  operands: ['[URL]'],
  about: [
    "Tests a running agent against its card: does each interface answer, is authentication as declared, and are the capabilities on? It makes probe's checks too.",
    'It starts no work on the agent: a message is sent only if you wrote it in --requests. Only the origin of URL, or of the started agent, is contacted.',
  ],
  options: {
    start: { value: 'COMMAND', help: 'A shell command that starts the agent on $PORT. For a fixed port, give URL too' },
    card: { value: 'FILE', help: 'The committed card. With --start, any difference from the served one fails' },
    update: { help: 'Write the served card to --card, as a snapshot' },
    requests: { value: 'FILE', help: 'The messages to test the skills with' },
    'draft-requests': { help: "Print a requests file to edit, from the card's examples and schemas" },
    'invoke-path': { value: 'PATH', help: 'Where a capability list takes requests (default: invoke, beside the card)' },
    'allow-origin': {
      value: 'ORIGIN',
      multiple: true,
      help: 'Another origin that may be contacted. It gets no --header',
    },
    jwks: { value: 'FILE', help: 'Public keys, as a JWK Set. Fails unless one of them signed the served card' },
    header: { value: '"NAME: VALUE"', multiple: true, help: 'A request header. Its value is never printed' },
    timeout: {
      value: 'SECONDS',
      help: `The time for the card, for the checks (default: ${DEFAULT_TIMEOUT_SECONDS} each), and for each request (${DEFAULT_REQUEST_SECONDS})`,
    },
    'start-timeout': {
      value: 'SECONDS',
      help: `The time for the agent to start (default: --timeout, or ${DEFAULT_START_SECONDS})`,
    },
    format: FORMAT,
    config: CONFIG,
    today: TODAY,
  },
  examples: [
    'https://agent.example.com --header "Authorization: Bearer $TOKEN"',
    "--start 'uv run . --port $PORT' --card agent-card.json --requests requests.json",
    "--start 'uv run . --port $PORT' --card agent-card.json --update",
  ],
  async run(values, [url]) {
    const { start, card, update, requests, jwks, 'draft-requests': drafts } = values;
    if (url === undefined && start === undefined && !(drafts && card !== undefined)) {
      throw new UsageError('URL or `--start` is missing');
    }
    if (start?.trim() === '') throw new UsageError('`--start` needs a command');
    if (update && card === undefined) throw new UsageError('`--update` needs `--card`, the file to write');
    if (drafts && (update || requests !== undefined)) {
      throw new UsageError(
        '`--draft-requests` only prints a file, so it goes with neither `--update` nor `--requests`',
      );
    }
    const cwd = process.cwd();
    const { config, notes } = await diffConfig(values.config, cwd, enclosingRepository(cwd) ?? cwd);
    const options = {
      ...{ cwd, url, card, update, requests, jwks, config },
      start: start === undefined ? undefined : { command: start, env: process.env },
      invokePath: values['invoke-path'],
      allowedOrigins: values['allow-origin'],
      headers: parseHeaders(values.header),
      timeoutSeconds: timeoutFrom(values.timeout),
      startTimeoutSeconds: timeoutFrom(values['start-timeout'], 'start-timeout'),
      today: todayFrom(values.today),
    };
    if (drafts) {
      const { draftFile } = await import('../features/verify/drafting.js');
      print(safeJson(await withProgress((progress) => draftFile({ ...options, progress }))));
      return EXIT.passed;
    }
    const report = await withProgress((progress) => verify({ ...options, progress }));
    return printReport({ ...report, notes: [...report.notes, ...notes] }, values.format);
  },
});
