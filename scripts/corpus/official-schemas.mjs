// Our validators agree with the official A2A schemas, on real cards and on each card with one field dropped or
// mistyped, but for the differences listed here.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { checkCard } from '../../dist/library/index.js';
import { conclude, histories } from '../shared-cards.mjs';

const RELEASES = { 'a2a-0.1': '0.1.0', 'a2a-0.2': '0.2.6', 'a2a-0.3': '0.3.0' };

const official = Object.fromEntries(
  Object.entries(RELEASES).map(([dialect, release]) => {
    const schema = JSON.parse(readFileSync(`../shared/a2a/a2a-${release}.json`, 'utf8'));
    const home = schema.definitions ? 'definitions' : '$defs';
    const card = schema[home].AgentCard;
    const required = new Set(card.required);
    // In 0.1 we require a description and only warn of missing capabilities. Early 0.2 had no protocolVersion.
    if (dialect === 'a2a-0.1') required.add('description').delete('capabilities');
    if (dialect === 'a2a-0.2') required.delete('protocolVersion');
    card.required = [...required];
    // 0.1 credentials may be an object.
    if (dialect === 'a2a-0.1') schema[home].AgentAuthentication.properties.credentials.type = ['string', 'object'];
    return [dialect, new Ajv({ strict: false }).compile({ [home]: schema[home], $ref: `#/${home}/AgentCard` })];
  }),
);

/** Fields of a later release, which we check wherever they stand. */
const LATER = {
  'a2a-0.1':
    /^\/(protocolVersion|preferredTransport|additionalInterfaces|iconUrl|signatures|supportsAuth|capabilities\/extensions)/,
  'a2a-0.2': /^\/signatures/,
};

function* mutations(value, apply) {
  if (typeof value !== 'object' || value === null) return;
  // Later entries of a list are like the first.
  for (const key of Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value)) {
    const put = (child) => apply(Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: child }));
    if (!Array.isArray(value)) yield put(undefined);
    yield put(7);
    yield* mutations(value[key], put);
  }
}

function disagreement(name, card) {
  const { dialect, problems } = checkCard({ head: JSON.stringify(card) });
  // We take null for an absent optional field.
  const withoutNulls = JSON.parse(JSON.stringify(card), (_key, value) => value ?? undefined);
  const validate = official[dialect];
  if (!validate) return undefined;
  const ours = problems.filter(
    ({ rule, pointer }) =>
      (rule === 'missing-field' || rule === 'wrong-type') &&
      !LATER[dialect]?.test(pointer) &&
      pointer !== '/capabilities/extendedAgentCard',
  );
  if (validate(withoutNulls) === (ours.length === 0)) return undefined;
  return `${name} (${dialect}): ${ours[0]?.message ?? `we accept, but ${JSON.stringify(validate.errors[0])}`}`;
}

conclude(
  histories()
    .map((versions) => versions.at(-1))
    .flatMap(({ name, text }) => {
      const card = JSON.parse(text.replace(/^\uFEFF/, ''));
      return [card, ...mutations(card, (mutated) => mutated)].map((variant) => disagreement(name, variant));
    }),
);
