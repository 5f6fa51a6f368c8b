export const SUNSET = '2027-04-15';

export const skill = (id, more = {}) => ({
  id,
  name: `The ${id}`,
  description: `Runs ${id} over ledger-${id} in region-${id}`,
  tags: ['billing'],
  ...more,
});

/** As `fix` and `deprecate` mark it. */
export const retired = ({ id, ...rest }, sunset = SUNSET) => ({ id, deprecated: true, sunset, ...rest });

export const card = (more = {}) => ({
  protocolVersion: '0.3.0',
  name: 'billing-agent',
  description: 'Handles payments and bookkeeping',
  version: '1.4.2',
  url: 'https://billing.acme.internal/a2a',
  preferredTransport: 'JSONRPC',
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
  security: [{ bearer: [] }],
  skills: [skill('refund'), skill('export'), skill('invoice')],
  ...more,
});

/** The text of a value as one editor or another saves it. */
export function saved(value, { indent = '  ', lineEnd = '\n', bom = '', last = lineEnd, ascii = false } = {}) {
  const text = JSON.stringify(value, null, indent).replaceAll('\n', lineEnd);
  const escaped = text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return bom + (ascii ? escaped : text) + last;
}
