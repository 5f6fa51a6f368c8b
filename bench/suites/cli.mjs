import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CARD_SCHEMA } from '../../scripts/generators/card-validators.mjs';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const AJV_CLI = createRequire(import.meta.url).resolve('ajv-cli/dist/index.js');

const TASKS = ['refund', 'invoice', 'forecast', 'reconcile', 'audit', 'export', 'quote', 'dispute'];

const skill = (index) => ({
  id: `${TASKS[index % TASKS.length]}-${index}`,
  name: `Task ${index}`,
  description: `Runs ${TASKS[index % TASKS.length]} job${index} on ledger${index} for region${index}`,
  tags: ['billing', TASKS[index % TASKS.length]],
  examples: [`Run task ${index} for March`],
});

const card = (version, skills) => ({
  protocolVersion: '0.3.0',
  name: 'billing-agent',
  description: 'Handles payments and bookkeeping',
  version,
  url: 'https://billing.acme.internal/a2a',
  preferredTransport: 'JSONRPC',
  provider: { organization: 'Acme', url: 'https://acme.internal' },
  capabilities: { streaming: true, pushNotifications: false },
  defaultInputModes: ['text/plain', 'application/json'],
  defaultOutputModes: ['application/json'],
  securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
  security: [{ bearer: [] }],
  skills,
});

const skills = (count) => Array.from({ length: count }, (_, index) => skill(index));

const withInput = (maximum) =>
  skills(8).map((entry, index) => ({
    ...entry,
    inputSchema: { type: 'object', properties: { amount: { type: 'integer', maximum: index ? 1000 : maximum } } },
  }));

const FILES = {
  'schema.json': CARD_SCHEMA,
  'old.json': card('1.4.2', skills(8)),
  'new.json': card('1.5.0', skills(9)),
  'old-input.json': card('1.4.2', withInput(1000)),
  'new-input.json': card('2.0.0', withInput(500)),
  '1000.json': card('1.4.2', skills(1000)),
  '10000.json': card('1.4.2', skills(10_000)),
};

export default async function run() {
  const cwd = mkdtempSync(join(tmpdir(), 'card-guard-bench-'));
  const guard = (command, status) => () => node([CLI, ...command.split(' ')], { cwd, status });
  try {
    for (const [name, value] of Object.entries(FILES)) writeFileSync(join(cwd, name), JSON.stringify(value, null, 2));
    const typical = {
      bare: bareNode,
      diff: guard('diff old.json new.json'),
      json: guard('diff old.json new.json --format json'),
      input: guard('diff old-input.json new-input.json'),
      validate: guard('validate new.json'),
      ajv: () => node([AJV_CLI, 'validate', '--strict=false', '-s', 'schema.json', '-d', 'new.json'], { cwd }),
    };
    const ms = await medians(typical, 21);
    printRatio('diff of a typical card / node -e 0', ms.diff, ms.bare, { atMost: 3.3 });
    printRatio('the same as JSON / node -e 0', ms.json, ms.bare, { atMost: 3.3 });
    printRatio('diff with a narrowed input schema / node -e 0', ms.input, ms.bare);
    printRatio('validate / node -e 0', ms.validate, ms.bare);
    printRatio('ajv-cli validate / diff', ms.ajv, ms.diff, { atLeast: 3 });

    for (const format of ['text', 'markdown', 'sarif']) {
      const removing = (count) => guard(`diff ${count}.json old.json --format ${format}`, 1);
      const { small, large } = await medians({ small: removing(1000), large: removing(10_000) }, 3);
      printRatio(`diff as ${format}: 10,000 skills removed / 1,000`, large, small, { atMost: 12 });
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
