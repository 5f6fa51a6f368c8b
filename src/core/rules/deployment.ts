// `probe/` finds these. They are declared apart from it, since the config that it reads may name them.
import { problemRules } from './define.js';

export const PROBE_RULES = problemRules({
  'card-not-served': {
    level: 'error',
    why: 'The server answers, but with an error or with something that is no agent card, so clients cannot discover the agent.',
    fix: 'Serve the card as JSON at `/.well-known/agent-card.json`, ahead of any login or catch-all route.',
    example: '`/.well-known/agent-card.json` answers with the home page of a web app.',
  },
  'well-known-not-served': {
    level: 'warning',
    why: 'Clients of A2A 0.3 and later look for `agent-card.json`, and earlier ones for `agent.json`. Only one of the two is served.',
    fix: 'Serve the same card under both names in `/.well-known/`.',
    example: '`/.well-known/agent.json` answers 404.',
  },
  'served-cards-disagree': {
    level: 'warning',
    why: 'The two well-known names serve different cards, so what a client binds to depends on its age.',
    fix: 'Serve both names from one source.',
    example: '`agent-card.json` is version 2.0.0, while a forgotten `agent.json` is still 1.4.2.',
  },
  'endpoint-unreachable': {
    level: 'error',
    why: 'The served card gives an address that its clients cannot call: a wildcard, loopback on a remote server, a private or cluster address on a public one, or `http` on a host that serves the card over `https`.',
    fix: "Give the card the agent's public URL, and not the address that it listens on or that a proxy calls it by.",
    example: 'A card fetched from `https://agent.acme.dev` has the endpoint `http://0.0.0.0:8000`.',
  },
  'content-type-not-json': {
    level: 'warning',
    why: 'The card is served with a media type other than JSON, which strict clients refuse.',
    fix: 'Send `Content-Type: application/json`.',
    example: 'A storage bucket serves the card as `application/octet-stream`.',
  },
  'cors-not-allowed': {
    level: 'warning',
    why: 'A client that runs in a browser can read the card only if the server allows its origin.',
    fix: 'Send `Access-Control-Allow-Origin: *` with a public card.',
    example: 'The answer has no `Access-Control-Allow-Origin` header.',
  },
  'cache-control-missing': {
    level: 'warning',
    why: 'With no stated lifetime, each client and proxy guesses how long to keep the card, and may keep an old one.',
    fix: 'Send `Cache-Control` with a `max-age`, or with `no-cache` to have clients ask each time.',
    example: 'The answer has only `Cache-Control: public`.',
  },
  'etag-missing': {
    level: 'warning',
    why: 'With no `ETag`, a client must download the whole card to learn that it has not changed.',
    fix: 'Send an `ETag` made from a hash of the card.',
    example: 'The answer has no `ETag` header.',
  },
  'etag-not-honoured': {
    level: 'warning',
    why: 'The server sends an `ETag`, but does not answer 304 when a client sends it back, so it saves nothing.',
    fix: 'Answer 304 when `If-None-Match` matches. Build and sign the card once, not for each request.',
    example: 'A request with `If-None-Match` gets 200 and the whole card.',
  },
  'schemes-in-sdk-form': {
    level: 'warning',
    why: 'The JavaScript SDK serves security schemes as it holds them in memory. A client that reads the card as A2A defines it cannot tell how to log in.',
    fix: 'Serve the result of `AgentCard.toJSON(card)`.',
    example: 'A scheme is served as `{"scheme": {"$case": "apiKeySecurityScheme", "value": {...}}}`.',
  },
  'drift-breaking': {
    level: 'error',
    why: 'A client written against the committed card would fail against the served one, whatever their versions say.',
    fix: 'Deploy the committed card. If the served one is right, commit it through a pull request.',
    example: 'The committed card has the skill `refund`, and the served one does not.',
  },
  'drift-version': {
    level: 'warning',
    why: 'The served card has another version than the committed one, so the deploy may not have taken effect.',
    fix: 'Deploy the committed card, and clear any cache in front of the agent.',
    example: 'The committed card is version 1.5.0, and the served one 1.4.2.',
  },
  'signature-missing': {
    level: 'error',
    why: 'A key set was given to verify the card with, and the served card has no signature.',
    fix: 'Sign the card, and serve it with its `signatures`.',
    example: '`probe --jwks keys.json` finds a card with no `signatures`.',
  },
  'signature-invalid': {
    level: 'error',
    why: 'No signature of the served card verifies with the given keys: the card changed after signing, or another key signed it.',
    fix: 'Sign the card again as the last step before serving it, with a key whose public half is in the key set.',
    example: 'A proxy rewrites the endpoint URL of a signed card.',
  },
  'signature-incomplete': {
    level: 'warning',
    why: 'The signature verifies but leaves some served fields out, so they could be altered unnoticed. It is an error when clients act on one of them, as they do on authentication, interfaces, capabilities and modes. The official SDKs sign only the fields that they know, and the JavaScript one leaves out empty values too.',
    fix: 'Move custom data into the `params` of an extension, or sign the whole card.',
    example: 'A skill has an `inputSchema`, which the SDK drops before signing.',
  },
  'endpoint-unsigned': {
    level: 'error',
    why: 'A field outside the signature sends clients to an address that the signed interfaces do not list.',
    fix: 'Remove the field, or list its address in `supportedInterfaces` and sign again.',
    example: 'A top-level `url` with another host is added to a signed 1.0 card.',
  },
});
