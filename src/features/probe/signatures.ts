import { base64url, decodeProtectedHeader, errors, type FlattenedJWSInput, flattenedVerify, type JWK } from 'jose';
import { isSigned } from '../../core/card/signatures.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import { shownUrl } from '../../io/http/address.js';
import { GuardError, messageOf } from '../../util/errors.js';
import { isObject, type Json, type JsonObject, type Path, toPointer } from '../../util/json.js';
import { quote, quoteList } from '../../util/quote.js';
import { uncoveredPaths, unsignedEndpoints } from './coverage.js';
import type { Fault, ServerFindings } from './findings.js';
import { signedForms } from './signed-forms.js';
import { steeringTest } from './steering.js';

/** Each one is checked against the whole card, and key rotation needs two. */
const MAX_SIGNATURES = 16;

interface Attempt {
  jws: Omit<FlattenedJWSInput, 'payload'>;
  key: JWK;
}

/** Only the given keys are used: one that a signature embeds or points to (`jwk`, `jku`, `x5u`) proves nothing. */
function attemptsFor(entry: Json, keys: JWK[]): Attempt[] | string {
  const jws = { ...(isObject(entry) && entry) } as Attempt['jws'];
  jws.header ??= undefined;
  let kid: unknown;
  try {
    kid = decodeProtectedHeader(jws).kid;
  } catch {
    return 'a signature has no readable `protected` header';
  }
  const fitting = keys.filter((key) => kid === undefined || key.kid === undefined || key.kid === kid);
  return fitting.length > 0 ? fitting.map((key) => ({ jws, key })) : `the key set has no key ${quote(String(kid))}`;
}

const keyName = ({ kid }: JWK): string => (typeof kid === 'string' ? `the key ${quote(kid)}` : 'the given key');

function verified(card: JsonObject, content: JsonObject, key: JWK): ServerFindings {
  const uncovered = uncoveredPaths(card, content);
  const steering = uncovered.length > 0 ? uncovered.filter(steeringTest(card, content)) : [];
  const endpoints = unsignedEndpoints(card, content);
  const faults: Fault[] = [];
  const listed = (paths: Path[]): string => quoteList(paths.map(toPointer), 10);
  if (steering.length > 0) {
    faults.push({
      rule: PROBE_RULES['signature-incomplete'],
      severity: 'error',
      subject: 'signatures',
      message: `The signature does not cover ${listed(steering)}, which clients act on and anyone on the way could alter`,
      fix: "Sign the card's JSON, such as the result of `AgentCard.toJSON(card)`. The SDKs leave out what is empty, so give each requirement a scope, and each scheme a description",
      at: steering[0],
    });
  } else if (uncovered.length > 0) {
    faults.push({
      rule: PROBE_RULES['signature-incomplete'],
      subject: 'signatures',
      message: `The signature does not cover ${listed(uncovered)}, which could have been altered`,
      fix: 'Sign the whole card, or serve only what the signer keeps; custom data is signed in the `params` of an extension',
    });
  }
  if (endpoints.length > 0) {
    faults.push({
      rule: PROBE_RULES['endpoint-unsigned'],
      subject: 'signatures',
      message: `The card sends clients to ${quoteList(endpoints.map(shownUrl))}, which the signed interfaces do not list`,
      fix: 'Remove that endpoint, or add it to `supportedInterfaces` and sign the card again',
    });
  }
  const extent = uncovered.length > 0 ? ', but covers only part of the card' : '';
  return { faults, notes: [`The signature verifies with ${keyName(key)}${extent}`] };
}

const failed = (rule: Fault['rule'], message: string, fix: string): ServerFindings => ({
  faults: [{ rule, subject: 'signatures', message, fix }],
  notes: [],
});

/** One signature that verifies is enough, as when keys are being rotated. */
export async function verifySignatures({ signatures, ...card }: JsonObject, keys: JWK[]): Promise<ServerFindings> {
  if (!isSigned(signatures)) {
    const fix = 'Sign the card and serve its `signatures`, or leave out `--jwks`';
    return failed(PROBE_RULES['signature-missing'], 'The card is not signed', fix);
  }
  if (signatures.length > MAX_SIGNATURES) {
    throw new GuardError(`The served card has ${signatures.length} signatures; the limit is ${MAX_SIGNATURES}`);
  }
  const planned = signatures.map((entry) => attemptsFor(entry, keys));
  const reasons = new Set(planned.filter((plan) => typeof plan === 'string'));
  const attempts = planned.filter((plan) => typeof plan !== 'string').flat();
  for (const { payload, content } of signedForms(card)) {
    const encoded = base64url.encode(payload);
    for (const { jws, key } of attempts) {
      try {
        await flattenedVerify({ ...jws, payload: encoded }, key);
        return verified(card, content, key);
      } catch (error) {
        reasons.add(
          error instanceof errors.JWSSignatureVerificationFailed
            ? `the card changed after signing, or ${keyName(key)} did not sign it`
            : `${keyName(key)} cannot check it (${quote(messageOf(error))})`,
        );
      }
    }
  }
  return failed(
    PROBE_RULES['signature-invalid'],
    `No signature verifies: ${[...reasons].slice(0, 3).join('; ') || 'the card has no canonical form'}`,
    'Sign the card as the last step before serving it, and put the public key in the `--jwks` file',
  );
}
