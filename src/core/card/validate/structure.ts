import type { ErrorObject } from 'ajv';
import { fromPointer, isObject, type Json, toPointer, valueAt } from '../../../util/json.js';
import { nearest } from '../../../util/nearest.js';
import { joinWords, quote, quoteJson } from '../../../util/quote.js';
import { cardValidators } from '../../parts/load.cjs';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import { MAX_FINDINGS, tooManyFindings } from '../../rules/findings.js';
import type { Dialect } from '../dialect.js';
import { legacyDialectOf } from '../dialect.js';
import type { Card } from '../model.js';
import { asFlag, camelCase } from '../read/fields.js';
import { WRAPPERS } from '../read/schemes.js';
import { subjectOf } from '../subject.js';

export const rules = problemRules({
  'missing-field': {
    level: 'error',
    why: "A field that the card's dialect requires is absent, or `supportedInterfaces` is empty. Clients that validate refuse the whole card.",
    fix: 'Add the field. If it is there under another spelling, rename it.',
    example: '`default_input_modes` in place of `defaultInputModes`.',
  },
  'wrong-type': {
    level: 'error',
    why: 'A known field or list entry has a type or value that its dialect does not allow.',
    fix: 'Give it the type that the message names.',
    example: '`"streaming": "true"`.',
  },
  'empty-list': {
    level: 'warning',
    why: 'A list that A2A 1.0 requires is empty. Clients accept it, but have nothing to choose the agent or skill by.',
    fix: 'Add an entry.',
    example: '`"skills": []`.',
  },
  'misspelt-field': {
    level: 'warning',
    why: 'An optional A2A field is written in snake_case. The guard understands it, but many clients will not see it. A change that hides a field from them this way is an error.',
    fix: 'Rename it. With Pydantic, dump the card with `by_alias=True`.',
    example: '`push_notifications` in place of `pushNotifications`.',
  },
  'missing-recommended-field': {
    level: 'warning',
    why: 'A 0.1 card has no `capabilities` or no default modes. Clients assume no capabilities and `text/plain`, and later versions of A2A require these fields.',
    fix: 'Add the field.',
    example: 'A card with no `defaultInputModes`.',
  },
});

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  number: 'a number',
  object: 'an object',
  string: 'a string',
};

const SAMPLES: Record<string, Json> = {
  capabilities: {},
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  protocolBinding: 'JSONRPC',
  protocolVersion: '1.0',
  version: '1.0.0',
};

/** What another dialect calls a field. */
const OTHER_NAMES: Record<string, string[]> = {
  protocolBinding: ['transport', 'protocol'],
  transport: ['protocolBinding', 'protocol'],
  in: ['location'],
  location: ['in'],
};

/** A2A's own keys that resemble a required one, and so are no slip for it. */
const KNOWN_KEYS = new Set(['defaultInputModes', 'defaultOutputModes', 'authorizationUrl', 'deviceAuthorizationUrl']);

function errorsUnder(dialect: Dialect, document: Json): ErrorObject[] {
  const { validate } = cardValidators[dialect]();
  validate(document);
  const errors = validate.errors ?? [];
  if (errors.length > MAX_FINDINGS) throw tooManyFindings();
  return errors.filter(({ keyword }) => keyword !== 'if');
}

/** In a 1.0 card, the rule `wrong-form` gives a scheme with no wrapper its whole right form. */
function inBareScheme(document: Json, { instancePath }: ErrorObject): boolean {
  const [key, name] = fromPointer(instancePath);
  const scheme = key === 'securitySchemes' && name !== undefined && valueAt(document, [key, name]);
  return isObject(scheme) && !WRAPPERS.some(([wrapper]) => wrapper in scheme);
}

/** A card that serves 0.x clients beside 1.0 ones is valid where either dialect accepts it. */
function structuralErrors({ dialect, document }: Card): ErrorObject[] {
  const errors = errorsUnder(dialect, document);
  if (errors.length === 0 || dialect !== 'a2a-1.0') return errors;
  if ((document.url ?? null) === null) return errors.filter((error) => !inBareScheme(document, error));
  const keyOf = (error: ErrorObject): string =>
    `${error.instancePath} ${error.keyword} ${error.params.missingProperty}`;
  const legacy = new Set(errorsUnder(legacyDialectOf(document), document).map(keyOf));
  return errors.filter((error) => legacy.has(keyOf(error)) || error.instancePath.startsWith('/supportedInterfaces'));
}

const addField = (name: string, holder: string): string =>
  `Add ${quote(name in SAMPLES ? `"${name}": ${JSON.stringify(SAMPLES[name])}` : name)}${holder && ` to ${quote(holder)}`}`;

function missingField({ document, dialect }: Card, path: string[], name: string): FoundProblem {
  const object = valueAt(document, path);
  const holder = subjectOf(document, path);
  const keys = isObject(object) ? Object.keys(object) : [];
  const slip =
    keys.find((key) => OTHER_NAMES[name]?.includes(key)) ??
    nearest(
      name,
      keys.filter((key) => camelCase(key) === name || !KNOWN_KEYS.has(camelCase(key))),
    );
  const lacks = `${holder ? quote(holder) : 'The card'} lacks ${quote(name)}, which ${dialect} requires`;
  return {
    rule: rules['missing-field'],
    subject: holder ? `${holder}.${name}` : name,
    message: slip ? `${lacks}; ${quote(slip)} looks like a misspelling of it` : lacks,
    fix: slip ? `Rename ${quote(slip)} to ${quote(name)}` : addField(name, holder),
    at: slip ? [...path, slip] : path,
  };
}

function toProblem(card: Card, { keyword, instancePath, params }: ErrorObject): FoundProblem {
  const at = fromPointer(instancePath);
  if (keyword === 'required') return missingField(card, at, String(params.missingProperty));
  const subject = subjectOf(card.document, at);
  const name = quote(subject);
  if (keyword === 'minItems') {
    const message = `${name} is empty, though ${card.dialect} asks for an entry`;
    const rule = rules[at[0] === 'supportedInterfaces' ? 'missing-field' : 'empty-list'];
    return { rule, subject, message, fix: `Add at least one entry to ${name}`, at };
  }
  const value = valueAt(card.document, at) ?? null;
  const types = [params.type as string | string[]].flat();
  const allowed =
    keyword === 'enum'
      ? (params.allowedValues as string[]).map((choice) => quoteJson(choice))
      : types.flatMap((type) => TYPE_NAMES[type] ?? []);
  const flag = types.includes('boolean') ? asFlag(value, at) : undefined;
  const wanted = flag === undefined ? joinWords(allowed, 'or') : `${quoteJson(flag)}, with no quotes`;
  const message = `${name} must be ${joinWords(allowed, 'or')}, but is ${quoteJson(value, 60)}`;
  return { rule: rules['wrong-type'], subject, message, fix: `Make ${name} ${wanted}`, at };
}

export function* structureProblems(card: Card): Iterable<FoundProblem> {
  const reported = new Set<string>();
  for (const error of structuralErrors(card)) {
    const problem = toProblem(card, error);
    if (card.misspelt.length > 0) reported.add(toPointer(problem.at));
    yield problem;
  }

  for (const { value: name, path: at } of card.misspelt) {
    if (reported.has(toPointer(at))) continue;
    const written = quote(String(at.at(-1)));
    yield {
      rule: rules['misspelt-field'],
      subject: subjectOf(card.document, at),
      message: `${written} is spelt ${quote(name)} in A2A, so many clients will not see it`,
      fix: `Rename ${written} to ${quote(name)}`,
      at,
    };
  }

  if (card.dialect !== 'a2a-0.1') return;
  const { input, output } = card.modes;
  const recommended = {
    capabilities: card.document.capabilities,
    defaultInputModes: input,
    defaultOutputModes: output,
  };
  for (const [subject, value] of Object.entries(recommended)) {
    if (value) continue;
    const message = `The card has no ${quote(subject)}, so clients must assume`;
    const assumed = subject === 'capabilities' ? 'none' : '`text/plain`';
    yield {
      rule: rules['missing-recommended-field'],
      subject,
      message: `${message} ${assumed}`,
      fix: addField(subject, ''),
      at: [],
    };
  }
}
