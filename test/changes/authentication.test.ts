import { cards, TOKEN_URL } from '../support/cards.js';
import { changeTable } from '../support/change-table.js';

const { v01, v03, v10, list } = cards;
const set = Object.assign;
const open = (c) => set(c, { security: null, securitySchemes: null });
const unrequired = (c) => delete c.security;
const flows = (c) => c.securitySchemes.login.flows;
const asV03 = (c) => set(c, { authentication: null, securitySchemes: v03().securitySchemes, security: v03().security });

changeTable([
  ['newly required', v03, { base: open }, ['major authentication-required anonymous']],
  ['all dropped', v03, open, ['minor authentication-widened anonymous']],
  ['made optional', v03, (c) => c.security.push({}), ['minor authentication-widened anonymous']],
  ['an alternative removed', v10, (c) => c.securityRequirements.pop(), ['major authentication-removed key']],
  ['alternatives swapped', v03, (c) => c.security.reverse(), []],
  [
    'one scheme in two alternatives',
    v03,
    { both: (c) => c.security.push({ login: ['ship'] }), head: (c) => c.security.reverse() },
    [],
  ],
  [
    'one of those removed',
    v03,
    { base: (c) => c.security.push({ login: ['ship'] }) },
    ['major scope-required login(ship) view'],
  ],
  ['a scope needed', v03, (c) => c.security[0].login.push('ship'), ['major scope-required login(view) ship']],
  [
    'an alternative that needs another scope stands before one that still gets in',
    v03,
    {
      base: (c) => set(c, { security: [{ login: ['ship', 'view'] }] }),
      head: (c) => set(c, { security: [{ login: ['ship', 'void'] }, { login: ['view'] }] }),
    },
    ['minor authentication-widened login(ship,void)', 'minor authentication-widened login(view)'],
  ],
  ['a scope no longer needed', v03, (c) => c.security[0].login.pop(), ['minor authentication-widened login']],
  ['a header renamed', v03, (c) => set(c.securitySchemes.key, { name: 'X-Other' }), ['major scheme-changed key name']],
  ['a header in another case', v03, (c) => set(c.securitySchemes.key, { name: 'x-parcel-key' }), []],
  [
    'a query parameter in another case',
    v03,
    {
      both: (c) => set(c.securitySchemes.key, { in: 'query' }),
      head: (c) => set(c.securitySchemes.key, { name: 'x-parcel-key' }),
    },
    ['major scheme-changed key name'],
  ],
  [
    'a changed scheme that two requirements use is one finding',
    v03,
    {
      both: (c) => c.security.push({ login: ['ship'] }),
      head: (c) => set(flows(c).clientCredentials, { tokenUrl: `${TOKEN_URL}2` }),
    },
    ['major scheme-changed login clientCredentials tokenUrl'],
  ],
  [
    'PKCE required',
    v03,
    (c) => set(flows(c).clientCredentials, { pkceRequired: true }),
    ['major scheme-changed login clientCredentials pkce'],
  ],
  [
    'a flow added',
    v03,
    (c) => set(flows(c), { password: { tokenUrl: TOKEN_URL, scopes: {} } }),
    ['minor authentication-widened login password'],
  ],
  [
    'a flow removed',
    v03,
    { base: (c) => set(flows(c), { password: { tokenUrl: TOKEN_URL, scopes: {} } }) },
    ['major scheme-changed login password'],
  ],
  [
    'a listed scope withdrawn',
    v03,
    (c) => delete flows(c).clientCredentials.scopes.ship,
    ['patch authentication-changed login scope ship'],
  ],
  [
    'a listed scope withdrawn in 0.1',
    v01,
    (c) => delete c.authentication.credentials.oauth2.scopes.ship,
    ['major scheme-changed oauth2 scope ship'],
  ],
  [
    'a scheme that nothing requires',
    v03,
    { base: (c) => set(c.securitySchemes, { old: { type: 'mutualTLS' } }) },
    ['patch authentication-changed scheme old'],
  ],
  [
    'a scheme changed in a card with no requirement',
    v03,
    { both: unrequired, head: (c) => set(c.securitySchemes.key, { in: 'cookie' }) },
    ['major scheme-changed key location'],
  ],
  [
    'a description',
    v03,
    (c) => set(c.securitySchemes.key, { description: 'Ask us' }),
    ['patch detail-changed scheme key description'],
  ],
  [
    'the 0.3 spelling in a 1.0 card',
    v10,
    (c) => set(c, { securitySchemes: v03().securitySchemes, security: v03().security, securityRequirements: null }),
    ['scheme login', 'scheme key', 'requirements'].map((subject) => `major spelling-broken ${subject} for 1.x`),
  ],
  ['from 0.1 to named schemes', v01, asV03, ['patch spelling-repaired requirements for 0.x']],
  [
    '0.1 credentials as JSON in a string',
    v01,
    (c) => set(c.authentication, { credentials: JSON.stringify(c.authentication.credentials) }),
    [],
  ],
  [
    'a 0.1 header renamed',
    v01,
    (c) => set(c.authentication.credentials.apiKey, { headerName: 'X-Other' }),
    ['major scheme-changed apiKey name'],
  ],
  [
    '`none` and an empty list',
    v01,
    {
      base: (c) => set(c, { authentication: { schemes: ['None'] } }),
      head: (c) => set(c, { authentication: { schemes: [] } }),
    },
    [],
  ],
  [
    'a token URL moved in a capability list',
    list,
    (c) => set(c.auth, { token_url: 'https://a.dev/t' }),
    ['major scheme-changed oauth2 tokenUrl'],
  ],
  [
    'a skill needs more',
    v03,
    (c) => set(c.skills[0], { security: [{ login: ['view', 'ship'] }, { key: [] }] }),
    ['major scope-required book login(view) ship'],
  ],
  [
    'a skill drops its own requirement',
    v03,
    { base: (c) => set(c.skills[0], { security: [{ login: ['ship'] }, { key: [] }] }) },
    ['minor authentication-widened book login(view)'],
  ],
  [
    'an open skill falls back on the card',
    v03,
    { base: (c) => set(c.skills[0], { security: [{}] }) },
    ['major authentication-required book anonymous'],
  ],

  [
    'a skill that asked for less falls back on the card',
    v03,
    { base: (c) => set(c.skills[0], { security: [{ login: [] }, { key: [] }] }) },
    ['major scope-required book login view'],
  ],
  [
    'a scheme removed while a requirement names it',
    v10,
    (c) => delete c.securitySchemes.key,
    ['major authentication-removed scheme key'],
  ],
  [
    'a scheme declared for a requirement that named it',
    v03,
    { base: (c) => delete c.securitySchemes.key },
    ['patch authentication-changed scheme key'],
  ],
  [
    'a rename is one finding',
    v03,
    {
      base: (c) => set(c.skills[0], { security: [{ key: [] }] }),
      head: (c) => {
        set(c, {
          securitySchemes: { login: c.securitySchemes.login, pass: c.securitySchemes.key },
          security: [c.security[0], { pass: [] }],
        });
        set(c.skills[0], { security: [{ pass: [] }] });
      },
    },
    ['major authentication-removed key'],
  ],
  [
    "a flow's scopes come with it",
    v03,
    (c) => set(flows(c), { password: { tokenUrl: TOKEN_URL, scopes: { view: 'See', own: 'All' } } }),
    ['minor authentication-widened login password'],
  ],
  [
    'a 0.1 scheme dropped, and its credentials left',
    v01,
    (c) => c.authentication.schemes.pop(),
    ['major authentication-removed apiKey'],
  ],
  [
    'a 0.1 header first given',
    v01,
    { base: (c) => delete c.authentication.credentials.apiKey },
    ['patch authentication-changed apiKey name'],
  ],
  [
    'a 0.1 scheme repeated under a name',
    v01,
    (c) => set(c, { securitySchemes: { key: v03().securitySchemes.key }, security: [{ key: [] }] }),
    ['patch authentication-changed key', 'patch spelling-repaired requirements for 0.x'],
  ],
]);
