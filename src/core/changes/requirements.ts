// Whether a client that met a security requirement of the base still meets one of the head.

import { append, memo } from '../../util/collections.js';
import { PastLimit } from '../../util/errors.js';
import type { Scheme, SecurityRequirement } from '../card/model.js';
import { signatureOf } from '../card/read/requirements.js';
import { catalogueOf, type SchemeEdit, schemeEdits } from './schemes.js';

/** How many requirements that need other scopes are tried, to say which is nearest. */
const MOST_NEAR_MISSES = 20;

/** Every old requirement may have to be tried against every new one, and that again for each skill. */
const MOST_STEPS = 500_000;

// The official SDKs look credentials up by a scheme's name. Where a side has no names, the kind decides.
const keysOfNew = ({ named, label, kind }: Scheme): string[] =>
  named ? [`name ${label}`, `named ${kind}`] : [`unnamed ${kind}`];
const keysOfOld = ({ named, label, kind }: Scheme): string[] => [
  named ? `name ${label}` : `named ${kind}`,
  `unnamed ${kind}`,
];

/** What a client that met an old requirement holds, under the keys of the new schemes that it could serve for. */
type Credentials = Map<string, { scheme: Scheme; scopes: Set<string> }>;

function credentialsOf({ needs }: SecurityRequirement): Credentials {
  const credentials: Credentials = new Map();
  for (const [scheme, granted] of needs) {
    // A dialect with no requirements leaves clients to ask for all that it lists.
    const scopes = new Set(scheme.named ? granted : catalogueOf(scheme).keys());
    for (const key of keysOfOld(scheme)) credentials.set(key, { scheme, scopes });
  }
  return credentials;
}

/** What a client lacks to meet a new requirement. */
export interface Shortfall {
  requirement: SecurityRequirement;
  scopes: string[];
  /** Schemes that it holds, but that are no longer used as it knows them. */
  changed: Scheme[];
}

export const getsIn = (lacking: Shortfall | undefined): boolean =>
  lacking?.scopes.length === 0 && lacking.changed.length === 0;

const demandsOf = ({ needs }: SecurityRequirement): [Scheme, string][] =>
  [...needs].flatMap(([scheme, scopes]) => ['', ...scopes].map((scope): [Scheme, string] => [scheme, scope]));

type RequirementIndex = Map<string, SecurityRequirement[]>;

/** Files each requirement under the rarest thing that it asks for, so that a client need not try all of them. */
function indexOf(requirements: SecurityRequirement[]): RequirementIndex {
  const index: RequirementIndex = new Map();
  const counts = new Map<string, number>();
  const countOf = ([{ label }, scope]: [Scheme, string]): number => counts.get(`${label}\n${scope}`) ?? 0;
  for (const demand of requirements.flatMap(demandsOf))
    counts.set(`${demand[0].label}\n${demand[1]}`, countOf(demand) + 1);
  for (const requirement of requirements) {
    const [[scheme, scope] = []] = demandsOf(requirement).sort((a, b) => countOf(a) - countOf(b));
    append(index, signatureOf(requirement), requirement);
    for (const key of scheme ? keysOfNew(scheme) : []) {
      append(index, key, requirement);
      append(index, `${key}\n${scope}`, requirement);
    }
  }
  return index;
}

function* candidatesIn(
  index: RequirementIndex,
  old: SecurityRequirement,
  credentials: Credentials,
): Iterable<SecurityRequirement> {
  for (const signature of [signatureOf(old), '[]']) yield* index.get(signature) ?? [];
  for (const [key, { scopes }] of credentials) {
    for (const scope of ['', ...scopes]) yield* index.get(`${key}\n${scope}`) ?? [];
    yield* index.get(key)?.slice(0, MOST_NEAR_MISSES) ?? [];
  }
}

export class RequirementJudge {
  private readonly edits = new Map<Scheme, Map<Scheme, SchemeEdit[]>>();
  private readonly indexes = new Map<SecurityRequirement[], RequirementIndex>();
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS)
      throw new PastLimit('more security requirements than can be compared in the limit of 500,000 steps');
  }

  editsBetween(old: Scheme, next: Scheme): SchemeEdit[] {
    const known = memo(this.edits, old, () => new Map<Scheme, SchemeEdit[]>());
    return memo(known, next, () => {
      const edits = schemeEdits(old, next);
      this.spend(edits.length);
      return edits;
    });
  }

  /** Undefined when the requirement asks for a scheme that the client does not hold. */
  private shortfall(credentials: Credentials, requirement: SecurityRequirement): Shortfall | undefined {
    const lacking: Shortfall = { requirement, scopes: [], changed: [] };
    for (const [scheme, scopes] of requirement.needs) {
      const held = keysOfNew(scheme)
        .map((key) => credentials.get(key))
        .find(Boolean);
      if (!held) return undefined;
      for (const scope of scopes) if (!held.scopes.has(scope)) lacking.scopes.push(scope);
      if (this.editsBetween(held.scheme, scheme).some(({ effect }) => effect === 'breaks'))
        lacking.changed.push(held.scheme);
    }
    return lacking;
  }

  /** The new requirement that is closest for a client of the old one, if any asks only for its schemes. */
  closest(old: SecurityRequirement, requirements: SecurityRequirement[]): Shortfall | undefined {
    const index = memo(this.indexes, requirements, () => indexOf(requirements));
    const credentials = credentialsOf(old);
    for (const { scopes } of credentials.values()) this.spend(scopes.size);
    const cost = ({ scopes, changed }: Shortfall): number => scopes.length + changed.length / (old.needs.size + 1);
    const tried = new Set<SecurityRequirement>();
    let best: Shortfall | undefined;
    for (const requirement of candidatesIn(index, old, credentials)) {
      this.spend(1);
      const lacking = tried.has(requirement) ? undefined : this.shortfall(credentials, requirement);
      tried.add(requirement);
      if (lacking && (!best || cost(lacking) < cost(best))) best = lacking;
      if (getsIn(best)) break;
    }
    return best;
  }
}
