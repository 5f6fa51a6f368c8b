import { checkCard } from '../../src/index.js';

export const TODAY = '2027-03-01';
export const ENDPOINT = 'https://parcels.shop.internal/a2a';
export const TOKEN_URL = 'https://login.shop.internal/token';

const shared = () => ({
  name: 'parcel-agent',
  description: 'Books, tracks and cancels parcel deliveries.',
  version: '3.1.4',
  defaultInputModes: ['text/plain', 'application/json'],
  defaultOutputModes: ['application/json'],
  skills: [
    { id: 'book', name: 'Book', description: 'Orders a pickup from a given address.', tags: ['shipping'] },
    { id: 'track', name: 'Track', description: 'Tells where one parcel is right now.', tags: ['status'] },
    {
      id: 'label',
      name: 'Label',
      description: 'Draws the sticker for a box.',
      tags: ['print'],
      outputModes: ['image/png'],
    },
  ],
});

const flows = () => ({ clientCredentials: { tokenUrl: TOKEN_URL, scopes: { ship: 'Book', view: 'Track' } } });

/** One sound card in each dialect. */
export const cards = {
  v01: () => ({
    ...shared(),
    url: ENDPOINT,
    capabilities: { streaming: true, stateTransitionHistory: true },
    authentication: {
      schemes: ['OAuth2', 'api-key'],
      credentials: { oauth2: flows().clientCredentials, apiKey: { headerName: 'X-Parcel-Key' } },
    },
  }),
  v03: () => ({
    ...shared(),
    protocolVersion: '0.3.0',
    url: ENDPOINT,
    preferredTransport: 'JSONRPC',
    additionalInterfaces: [{ url: `${ENDPOINT}/http`, transport: 'HTTP+JSON' }],
    capabilities: { streaming: true, extensions: [{ uri: 'urn:parcels:customs' }] },
    securitySchemes: {
      login: { type: 'oauth2', flows: flows() },
      key: { type: 'apiKey', in: 'header', name: 'X-Parcel-Key' },
    },
    security: [{ login: ['view'] }, { key: [] }],
  }),
  v10: () => ({
    ...shared(),
    supportedInterfaces: [
      { url: ENDPOINT, protocolBinding: 'JSONRPC', protocolVersion: '1.0' },
      { url: `${ENDPOINT}/http`, protocolBinding: 'HTTP+JSON', protocolVersion: '1.0' },
    ],
    capabilities: { streaming: true, extensions: [{ uri: 'urn:parcels:customs' }] },
    securitySchemes: {
      login: { oauth2SecurityScheme: { flows: flows() } },
      key: { apiKeySecurityScheme: { location: 'header', name: 'X-Parcel-Key' } },
    },
    securityRequirements: [{ schemes: { login: { list: ['view'] } } }, { schemes: { key: {} } }],
  }),
  list: () => ({
    name: 'parcel-agent',
    version: '3.1.4',
    protocols: ['a2a/0.1', 'mcp'],
    auth: { scheme: 'oauth2', token_url: TOKEN_URL },
    well_known: 'https://parcels.shop.internal/.well-known/agent.json',
    capabilities: [
      {
        id: 'book_pickup',
        description: 'Orders a pickup from a given address.',
        input_schema: {
          type: 'object',
          properties: { address: { type: 'string' }, kilos: { type: 'number', maximum: 30 }, note: { type: 'string' } },
          required: ['address'],
        },
        output_schema: { type: 'object', properties: { state: { enum: ['booked', 'full'] } }, required: ['state'] },
        cost_hint: '2 EUR',
      },
      { id: 'track', description: 'Tells where one parcel is right now.' },
    ],
  }),
};

export const json = (value) => JSON.stringify(value, null, 2);

function edited(make, ...edits) {
  const card = make();
  for (const edit of edits) edit?.(card);
  return json(card);
}

/** Checks a card against an edited copy. `both` edits the two sides before `base` and `head` edit one each. */
export const check = (make, { both, base, head, version, ...options } = {}) =>
  checkCard({
    base: edited(make, both, base),
    head: edited(make, both, head, version && ((card) => Object.assign(card, { version }))),
    today: TODAY,
    ...options,
  });

export const validate = (make, edit, options) => checkCard({ head: edited(make, edit), today: TODAY, ...options });

export const changesOf = ({ changes }) => changes.map(({ bump, rule, subject }) => `${bump} ${rule} ${subject}`);
export const problemsOf = ({ problems }) =>
  problems.map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`);
export const errorsOf = ({ problems }) =>
  problems.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);

/** What the pipeline takes, from the texts of the two sides. */
export const inputOf = ({
  base = undefined,
  head = undefined,
  path = 'agent-card.json',
  basePath = path,
  ...rest
}) => ({
  ...rest,
  base: base === undefined ? undefined : { path: basePath, text: base, files: rest.files?.base },
  head: head === undefined ? undefined : { path, text: head, files: rest.files?.head },
});
