// Cards that have nothing wrong with them, for tests to break.
export const CARD = '.well-known/agent-card.json';
export const CONFIG = '.github/agent-card-guard.json';

const DESCRIPTIONS = {
  refund: 'Returns a captured payment to the card that it came from',
  invoice: 'Drafts an invoice from a list of billable hours',
  'export-ledger': 'Writes the general ledger of one month as a spreadsheet',
};

export const skill = (id, fields = {}) => ({
  id,
  name: id,
  description: DESCRIPTIONS[id] ?? `Carries out the ${id} task for a customer account`,
  tags: ['billing'],
  ...fields,
});

export const card = (fields = {}) => ({
  protocolVersion: '0.3.0',
  name: 'billing-agent',
  description: 'Issues invoices and refunds for the web shop',
  version: '1.4.2',
  url: 'https://billing.acme.dev/a2a',
  preferredTransport: 'JSONRPC',
  provider: { organization: 'Acme', url: 'https://acme.dev' },
  securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
  security: [{ bearer: [] }],
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [skill('refund'), skill('export-ledger'), skill('invoice')],
  ...fields,
});

/** A break far enough from `version` to leave that line out of the diff. */
export const broken = (fields = {}) => card({ capabilities: { streaming: false }, ...fields });

export const lineOf = (value, text) =>
  JSON.stringify(value, null, 2)
    .split('\n')
    .findIndex((line) => line.includes(text)) + 1;
