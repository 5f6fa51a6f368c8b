export const range = (length, make) => Array.from({ length }, (_, index) => make(index));

export const skill = (name, extra) => ({
  id: name,
  name: `The ${name} skill`,
  description: `Looks up the records of ${name} and reports what it found.`,
  tags: ['records'],
  ...extra,
});

export const cardText = (fields) =>
  JSON.stringify(
    {
      protocolVersion: '0.3.0',
      name: 'records-agent',
      description: 'Keeps the records of a small archive.',
      version: '1.0.0',
      url: 'https://records.shop.internal/a2a',
      preferredTransport: 'JSONRPC',
      capabilities: { streaming: true },
      defaultInputModes: ['text/plain'],
      defaultOutputModes: ['text/plain'],
      skills: [skill('search')],
      ...fields,
    },
    null,
    2,
  );
