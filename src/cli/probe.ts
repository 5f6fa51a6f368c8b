import { probe } from '../features/probe/index.js';
import { parseKeySet } from '../features/probe/key-set.js';
import { shownUrl } from '../io/http/address.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../io/http/get.js';
import { parseHeaders } from '../io/http/request-headers.js';
import { enclosingRepository } from '../io/paths.js';
import { readTextFile } from '../io/trees/disk.js';
import { diffConfig } from '../sources/diff-config.js';
import { loadArgument } from './card-arguments.js';
import { defineCommand } from './command.js';
import { CONFIG, TODAY, todayFrom } from './options.js';
import { withProgress } from './output.js';
import { FORMAT, printReport } from './print-report.js';
import { timeoutFrom } from './timeout.js';

export default defineCommand({
  operands: ['URL'],
  about: [
    'Checks a deployed agent: is a valid card served under both well-known names, with the right content type, CORS and caching? URL is where the agent is mounted, or the URL of the card itself.',
    'It sends only GET requests, and only to the origin of URL. A server with no card fails the check; one that cannot be reached exits with 2.',
  ],
  options: {
    card: { value: 'FILE', help: 'The committed card (or REF:path). Fails if the served one would break its clients' },
    jwks: { value: 'FILE', help: 'Public keys, as a JWK Set. Fails unless one of them signed the served card' },
    header: { value: '"NAME: VALUE"', multiple: true, help: 'A request header. Its value is never printed' },
    timeout: { value: 'SECONDS', help: `The time for all requests together (default: ${DEFAULT_TIMEOUT_SECONDS})` },
    format: FORMAT,
    config: CONFIG,
    today: TODAY,
  },
  examples: [
    'https://agent.example.com',
    'https://agent.example.com --card agent-card.json --jwks keys.json',
    'https://example.com/agents/billing --header "Authorization: Bearer $TOKEN"',
  ],
  async run(values, [address = '']) {
    const cwd = process.cwd();
    const { config, notes } = await diffConfig(values.config, cwd, enclosingRepository(cwd) ?? cwd);
    const options = {
      config,
      today: todayFrom(values.today),
      headers: parseHeaders(values.header),
      timeoutSeconds: timeoutFrom(values.timeout),
      keys: values.jwks === undefined ? undefined : parseKeySet(readTextFile(values.jwks, cwd), values.jwks),
      committed: values.card === undefined ? undefined : await loadArgument(values.card),
    };
    const report = await withProgress((progress) => {
      progress(`Probing ${shownUrl(address)}`);
      return probe(address, options);
    });
    return printReport({ ...report, notes: [...report.notes, ...notes] }, values.format);
  },
});
