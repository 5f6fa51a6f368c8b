// The faults that show only between two revisions: something that worked gives way to what nobody can use.
import { quote } from '../../util/quote.js';
import { type Address, describeUnreal, grpcTarget, isReal, isUnusable } from '../card/address.js';
import { generationsOf } from '../card/clients/client.js';
import { listedFor } from '../card/clients/interfaces.js';
import type { Card, Endpoint, Scheme } from '../card/model.js';
import { misreadingProblem } from '../card/validate/forms.js';
import { problemRules } from '../rules/define.js';
import { distinctFindings, type FoundProblem } from '../rules/findings.js';
import { matchSchemes, requiredSchemes } from './authentication.js';
import { rules as authenticationRules } from './authentication-rules.js';
import { becomesGrpcUrl, pairEndpoints } from './endpoint-pairing.js';
import { rules as endpointRules, nameEndpoint } from './endpoints.js';
import { type Comparison, type Pair, writtenAlike } from './matching.js';
import { schemeEdits } from './schemes.js';
import { brokenSpelling, misreadOnlyIn } from './spelling.js';

export const rules = problemRules({
  'unusable-address': {
    level: 'error',
    topic: 'address',
    traits: ['no-bump-mends'],
    why: 'A real address, of an endpoint or in a security scheme, gave way to one that no other agent can call: a wildcard, a loopback address, a placeholder, or a URL for gRPC. No bump mends that.',
    fix: 'Put the real address back. If the deployment fills it in, write a template such as `{{url}}`.',
    example: '`https://shop.dev/a2a` becomes `http://0.0.0.0:8000/a2a`.',
  },
  'schemes-not-required': {
    level: 'warning',
    why: 'The card gains its first security schemes, and no requirement names them. Clients send credentials only for a requirement.',
    fix: 'If the agent asks for credentials, require a scheme. That is a major change.',
    example: 'A card gains `securitySchemes` and no `security`.',
  },
});

const unusable = (what: string, old: Address, next: Address): Pick<FoundProblem, 'rule' | 'message' | 'fix'> => ({
  rule: rules['unusable-address'],
  message: `${what} is now ${next.key ? `${quote(next.written)}, ` : ''}${describeUnreal(next)}, which other agents cannot reach`,
  fix: `Put ${quote(old.written)} back, or write the new deployed address`,
});

function endpointDamage(pair: Pair<Endpoint>, isLost: boolean): FoundProblem[] {
  const { old, next } = pair;
  // What is no URL at all is an error of the card itself.
  if (!isReal(old.address) || next.address.form === 'invalid') return [];
  const cause = isLost
    ? { rule: endpointRules['interface-removed'].id, subject: nameEndpoint(old).subject }
    : undefined;
  const found = { subject: next.address.key, cause, at: next.path };
  if (isUnusable(next.address))
    return [{ ...found, ...unusable(isLost ? 'The endpoint' : 'The preferred endpoint', old.address, next.address) }];
  if (!becomesGrpcUrl(pair) || next.binding !== 'GRPC') return [];
  const message = `The gRPC endpoint is now the URL ${quote(next.address.written)}, which gRPC libraries do not take for an address`;
  return [
    { ...found, rule: rules['unusable-address'], message, fix: `Write it as ${quote(grpcTarget(next.address))}` },
  ];
}

const isDoubtful = ({ address, binding }: Endpoint): boolean =>
  isUnusable(address) || (binding === 'GRPC' && address.form === 'url');

function endpointFaults(base: Card, head: Card): FoundProblem[] {
  if (!head.endpoints.some(isDoubtful)) return [];
  const { replaced, removed, added } = pairEndpoints(base, head);
  const lost = removed.find(({ address }) => isReal(address));
  const swapped = lost ? added.filter(({ address }) => isUnusable(address)).map((next) => ({ old: lost, next })) : [];
  // Clients take the first that they can speak to, even if a real one stands behind it.
  const preferred = generationsOf(head).flatMap((generation) => {
    const [[old], [next]] = [listedFor(base, generation), listedFor(head, generation)];
    return old && next && isUnusable(next.address) ? endpointDamage({ old, next }, false) : [];
  });
  const ofLost = [...replaced, ...swapped].flatMap((pair) => endpointDamage(pair, true));
  return [...new Map([...preferred, ...ofLost].map((problem) => [problem.subject, problem])).values()];
}

function schemeFaults({ old, next }: Pair<Scheme>): FoundProblem[] {
  return schemeEdits(old, next).flatMap(({ field, moved, at }) => {
    if (!moved || !isReal(moved.old) || !isUnusable(moved.next)) return [];
    const subject = `${next.label} ${field}`;
    const cause = { rule: authenticationRules['scheme-changed'].id, subject };
    return {
      ...unusable(`In the scheme ${quote(next.label)}, ${quote(field)}`, moved.old, moved.next),
      subject,
      cause,
      at,
    };
  });
}

const hasNamedScheme = ({ authentication }: Card): boolean => authentication.schemes.some(({ named }) => named);

function unrequiredSchemes(base: Card, head: Card): FoundProblem[] {
  if (hasNamedScheme(base) || !hasNamedScheme(head) || requiredSchemes(head).size > 0) return [];
  const key = generationsOf(head).includes('1.x') ? 'securityRequirements' : 'security';
  return [
    {
      rule: rules['schemes-not-required'],
      subject: 'securitySchemes',
      message: 'The card now declares security schemes but requires none, so clients will send no credentials',
      fix: `If the agent asks for credentials, name a scheme in ${quote(key)}`,
      at: head.authentication.path,
    },
  ];
}

export function comparisonProblems({ base, head }: Comparison): FoundProblem[] {
  const respelt = misreadOnlyIn(head, base).map((misreading) => {
    const { rule, subject } = brokenSpelling(misreading);
    return { ...misreadingProblem(head, misreading), cause: { rule: rule.id, subject } };
  });
  const sameSchemes = writtenAlike(base, head, 'authentication');
  return distinctFindings(
    respelt,
    endpointFaults(base, head),
    sameSchemes ? [] : matchSchemes({ base, head }).shared.flatMap(schemeFaults),
    unrequiredSchemes(base, head),
  );
}
