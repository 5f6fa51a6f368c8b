import { changeRules } from '../rules/define.js';

export const rules = changeRules({
  'authentication-required': {
    level: 'major',
    why: 'The agent or a skill could be called with no credentials, and now cannot.',
    fix: 'Keep an empty requirement, `{}`, beside the new one while clients move, or raise the major number.',
    example: 'A card with no `security` gains one.',
  },
  'authentication-removed': {
    level: 'major',
    why: 'A way to authenticate is gone, or now needs another scheme as well. A renamed scheme counts, because the official SDKs look credentials up by its name.',
    fix: 'Keep the old way as an alternative, or raise the major number.',
    example: '`[{ "oauth": [] }, { "key": [] }]` becomes `[{ "oauth": [] }]`.',
  },
  'scope-required': {
    level: 'major',
    why: "A requirement needs a scope that it did not, which existing clients' tokens lack.",
    fix: 'Keep the old scopes as an alternative, or raise the major number.',
    example: '`{ "oauth": ["read"] }` becomes `{ "oauth": ["read", "admin"] }`.',
  },
  'scheme-changed': {
    level: 'major',
    why: 'A scheme is used differently: its type, header, location, URLs, PKCE or flows. In a dialect with no requirements, a withdrawn scope counts too.',
    fix: 'Offer the new form as a second scheme, or raise the major number.',
    example: 'The API key moves from `X-API-Key` to `X-Token`.',
  },
  'authentication-widened': {
    level: 'minor',
    why: 'There is a new way to authenticate, or an old one asks for less.',
    fix: 'Raise the minor number.',
    example: 'An API key is accepted beside OAuth.',
  },
  'authentication-changed': {
    level: 'patch',
    why: "Authentication changed in a way that shuts no client out, such as a scheme's list of scopes, or a scheme that no requirement names.",
    fix: 'Raise the patch number.',
    example: 'A scope is added to the list that an OAuth flow offers.',
  },
});
