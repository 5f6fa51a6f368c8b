// Addresses with variables, and whether two addresses can be one once those are filled in.

const VARIABLE =
  /\$?\{\{[^{}]{0,200}\}\}|\$?\{[^{}]{1,200}\}|\$\([\w.]{1,200}\)|<[^<>]{1,200}>|\$[A-Z_][A-Z\d_]*|%[A-Z_]{3,200}%|__[A-Z][A-Z\d_]{0,200}__|\b(?:REPLACE|CHANGE|YOUR)[_-]?(?:ME\b|[_-][A-Z\d_-]+)|(?<=^|:\/\/)[A-Z][A-Z\d]{0,50}_[A-Z\d_]{1,200}(?=$|[:/])/g;
/** Every variable holds one of these, and most addresses hold none. */
const CLUE = /[{$<%_A-Z]/;

/** Stands for a piece of an address that source code computes when it runs. */
export const UNREAD_PIECE = '{…}';

/** What a snapshot has in place of the origin that the agent was started on. */
export const ORIGIN = '${ORIGIN}';

/** Stands for any variable in a pattern. */
const ANY = '\0';
const DEFAULT_PORTS: Record<string, string> = { http: '80', ws: '80', https: '443', wss: '443' };

/** The parts of an address, with `ANY` for each variable. `scheme` and `port` are empty when it has none. */
export interface AddressPattern {
  scheme: string;
  host: string;
  port: string;
  /** One variable stands for all between the scheme and the path, so it may hold a path too. */
  isOpen: boolean;
  /** With the query. Empty when nothing follows the host. */
  path: string;
}

export const isTemplate = (text: string): boolean => CLUE.test(text) && text.search(VARIABLE) >= 0;

export function patternOf(text: string): AddressPattern {
  const plain = text.replace(VARIABLE, ANY).replace(/\0+/g, ANY);
  const [, scheme = '', authority = '', path = ''] = /^(?:([^/:]*):\/\/)?([^/?]*)(.*)$/s.exec(plain) ?? [];
  const [, host = '', port] = /^(.*?)(?::([\d\0]*))?$/s.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? [];
  const lower = scheme.toLowerCase();
  const usual = Object.hasOwn(DEFAULT_PORTS, lower) ? DEFAULT_PORTS[lower] : undefined;
  // A variable at the end of the host may hold a port too.
  return {
    scheme: lower,
    host: host.toLowerCase(),
    port: port ?? (host.endsWith(ANY) ? ANY : (usual ?? '')),
    isOpen: authority === ANY,
    path,
  };
}

const hasVariable = (part: string): boolean => part.includes(ANY);

function matches(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split(ANY);
  const last = middle.pop() ?? '';
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** Two parts that both have variables must have the same text around them. */
function partsFit(a: string, b: string): boolean {
  if (a === b || a === ANY || b === ANY) return true;
  if (hasVariable(a) === hasVariable(b)) return false;
  return hasVariable(a) ? matches(a, b) : matches(b, a);
}

/** `${BASE}/a2a`: the variable stands for the scheme, the host, and perhaps the start of the path. */
const hasOpenBase = ({ scheme, isOpen }: AddressPattern): boolean => scheme === '' && isOpen;

/** The path as a pattern for `other`'s. Between two variables for a host, a path that is written out is a change. */
function pathFor(own: AddressPattern, other: AddressPattern): string {
  if (hasOpenBase(own) && !hasOpenBase(other)) return ANY + own.path;
  return own.path || (own.isOpen && !hasVariable(other.host) ? ANY : '/');
}

export const pathsFit = (a: AddressPattern, b: AddressPattern): boolean => partsFit(pathFor(a, b), pathFor(b, a));

/** Whether the two can be one address, going by all that is fixed in them. */
export const patternsFit = (a: AddressPattern, b: AddressPattern): boolean =>
  (a.scheme === '' || b.scheme === '' || partsFit(a.scheme, b.scheme)) &&
  partsFit(a.host, b.host) &&
  partsFit(a.port, b.port) &&
  pathsFit(a, b);
