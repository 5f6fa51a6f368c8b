// Constants and enums of the SDKs and of the web frameworks, as they go on the wire.
import type { Evaluation } from '../evaluate/run.js';
import { TOP } from '../evaluate/text.js';
import { external, scalar, setting } from '../evaluate/unknown.js';
import type { CodeValue, UnknownValue } from '../evaluate/values.js';
import { npmVersion } from '../library/settings.js';
import { folderOf } from '../resolve/loader.js';
import type { Primitive } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';

const TRANSPORT = '(?:transportprotocol|agenttransport|protocolbinding(?:names|s)?|transport)\\.?';

/** Matched against the end of a name in lower case, without underscores. */
const CONSTANTS: [RegExp, Primitive][] = [
  [new RegExp(`${TRANSPORT}jsonrpc$`), 'JSONRPC'],
  [new RegExp(`${TRANSPORT}grpc$`), 'GRPC'],
  [new RegExp(`${TRANSPORT}httpjson$`), 'HTTP+JSON'],
  [/(?:\bin\.|location\.?|schemein)header$/, 'header'],
  [/(?:\bin\.|location\.?|schemein)query$/, 'query'],
  [/(?:\bin\.|location\.?|schemein)cookie$/, 'cookie'],
  [/agentinterface\.currentprotocolversion$|a2a-go\/v2\/a2a\.version$|\ba2a\..*protocolversion(?:10|current)$/, '1.0'],
  [/\ba2a\..*protocolversion03$/, '0.3'],
  [/mediatype(?:names)?\.application\.?json(?:value)?$/, 'application/json'],
  [/mediatype(?:names)?\.text\.?plain(?:value)?$/, 'text/plain'],
  [/mediatype(?:names)?\.text\.?html(?:value)?$/, 'text/html'],
  [/mediatype(?:names)?\.text\.?markdown(?:value)?$/, 'text/markdown'],
  [/mediatype(?:names)?\.image\.?png(?:value)?$/, 'image/png'],
  [/mediatype(?:names)?\.image\.?jpeg(?:value)?$/, 'image/jpeg'],
  [/mediatype(?:names)?\.application\.?pdf(?:value)?$/, 'application/pdf'],
  [/agentcard(?:wellknown)?path$/, '/.well-known/agent-card.json'],
  [/securityscheme\.apikey$/, 'apiKey'],
  [/securityscheme\.http$/, 'http'],
  [/securityscheme\.oauth2$/, 'oauth2'],
  [/securityscheme\.openidconnect$/, 'openIdConnect'],
  [/securityscheme\.mutualtls$/, 'mutualTLS'],
  [/^string\.empty$/, ''],
  [/^boolean\.true$/, true],
  [/^boolean\.false$/, false],
  [/^appcontext\.basedirectory$/, '.'],
  [/\btyping\.typechecking$/, false],
];

export function constantNamed(name: string, at: Site): CodeValue | undefined {
  const plain = name.replaceAll('_', '').toLowerCase();
  const found = CONSTANTS.find(([pattern]) => pattern.test(plain));
  return found && scalar(found[1], at);
}

/** A member of something from outside the repository. */
export function externalMember(run: Evaluation, owner: UnknownValue, name: string, at: Site): CodeValue {
  const full = `${owner.external}.${name}`;
  if (/^(?:process|import\.meta|Bun)\.env$/.test(owner.external ?? '')) {
    return (name === 'npm_package_version' && npmVersion(run, at)) || setting(scalar(name, at), at);
  }
  if (/^import\.meta\.(?:url|filename)$/.test(full)) return scalar(`${TOP}/${at.file.path}`, at);
  if (/^import\.meta\.dir(?:name)?$/.test(full)) return scalar(`${TOP}/${folderOf(at.file.path)}`, at);
  // A class keeps its name in the expression, since `Kind.A` and `Other.A` differ under any import.
  const member = external(full, at, owner.causes);
  const isOfClass = /^[A-Z]/.test(owner.expression) && !/^[A-Z][a-z]*s$/.test(owner.expression);
  return (
    (owner.causes.length === 0 && constantNamed(full, at)) ||
    (isOfClass ? { ...member, expression: `${owner.expression}.${name}`.slice(-80) } : member)
  );
}
