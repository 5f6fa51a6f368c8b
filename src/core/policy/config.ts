import { FileError, GuardError } from '../../util/errors.js';
import { compact, type Json, sameJson, valueAt } from '../../util/json.js';
import { quote, quoteList } from '../../util/quote.js';
import { refuseOversize } from '../../util/size-limit.js';
import { findSyntaxFault, withoutBom } from '../card/parse.js';
import { findRepeatedKeys, locate } from '../card/positions.js';
import { match } from '../changes/matching.js';
import { jsonc } from '../parts/load.cjs';
import { hasTrait } from './catalogue.js';
import { findConfigFault } from './config-faults.js';
import type { Config, Consumer, Waiver } from './config-types.js';
import { plainPath } from './policy.js';
import { describeWaiver } from './waivers.js';

const JSON_WITH_COMMENTS = { allowTrailingComma: true, allowEmptyContent: true };
const POLICY_KEYS = ['ignore', 'versioning', 'versionFrom', 'deprecation', 'rules', 'overrides'] as const;

export function parseConfig(source: string, path: string): Config {
  refuseOversize(path, Buffer.byteLength(source));
  const text = withoutBom(source);
  const refuse = (line: number, cause: string): never => {
    throw new FileError(`The config ${quote(path)} is not valid at line ${line}: ${cause}`, { path, line });
  };
  const syntax = findSyntaxFault(text, path, JSON_WITH_COMMENTS);
  if (syntax) refuse(syntax.line, syntax.cause);

  const [config = {}]: unknown[] = [jsonc().parse(text, [], JSON_WITH_COMMENTS)];
  const [repeated] = findRepeatedKeys(text);
  const fault = repeated
    ? { path: repeated, cause: `duplicate key ${quote(repeated.join('.'))}` }
    : findConfigFault(config);
  if (fault) refuse(locate(text, [fault.path])(fault.path).line, fault.cause);
  return config as Config;
}

/** The reason is left out: rewording a spent waiver must not revive it. */
export const waiverKey = ({ rule, subject, card }: Waiver): string =>
  JSON.stringify([rule, subject, card && plainPath(card)]);

function waiverChanges(olds: Waiver[], nexts: Waiver[]): string[] {
  const { removed, added, shared } = match(olds, nexts, waiverKey);
  const reworded = shared.filter(({ old, next }) => old.reason !== next.reason);
  return [
    ...added.map((waiver) => `Adds a waiver for ${describeWaiver(waiver)}: ${quote(waiver.reason)}`),
    ...reworded.map(({ next }) => `Rewords the merged waiver for ${describeWaiver(next)}: ${quote(next.reason)}`),
    ...removed.map((waiver) => `Drops the waiver for ${describeWaiver(waiver)}`),
  ];
}

const consumerKey = ({ name, agent }: Consumer): string => JSON.stringify([name, agent]);

/** Owners come from the base, so that a change cannot make the comment call on anyone. */
function withBaseOwners(olds: Consumer[] = [], nexts?: Consumer[]): Consumer[] | undefined {
  const owners = new Map(olds.map((consumer) => [consumerKey(consumer), consumer.owner]));
  return nexts?.map((consumer) => compact({ ...consumer, owner: owners.get(consumerKey(consumer)) }));
}

/** The head may name a version file where the base names none, since that file is read on both sides. */
function withVersionFiles(base: Config, head: Config): Config {
  if (base.versionFrom !== undefined) return base;
  const added = (head.overrides ?? []).flatMap(({ cards, versionFrom }) => (versionFrom ? { cards, versionFrom } : []));
  const overrides = added.length > 0 ? [...added, ...(base.overrides ?? [])] : base.overrides;
  return compact({ ...base, versionFrom: head.versionFrom, overrides });
}

function consumerChanges(olds: Consumer[], nexts: Consumer[]): string[] {
  const key = ({ name, agent }: Consumer): string => `${quote(name)} of ${quote(agent)}`;
  const { removed, added, shared } = match(olds, nexts, consumerKey);
  const changed = shared.filter(({ old, next }) => !sameJson(old as unknown as Json, next as unknown as Json));
  return [
    ...added.map((consumer) => `Adds the consumer ${key(consumer)}`),
    ...changed.map(({ next }) => `Changes the consumer ${key(next)}`),
    ...removed.map((consumer) => `Drops the consumer ${key(consumer)}`),
  ];
}

function readBase(text: string | undefined, path: string): Config | undefined {
  try {
    return text === undefined ? {} : parseConfig(text, path);
  } catch (error) {
    if (error instanceof GuardError) return undefined;
    throw error;
  }
}

/** What tightens the check outlives a fault elsewhere in the config: its cards stay guarded, and its waivers spent. */
function salvaged(text = ''): Config {
  const written = jsonc().parse(withoutBom(text), [], JSON_WITH_COMMENTS) as Json | undefined;
  const validIn = (key: 'cards' | 'waivers'): Json[] =>
    [valueAt(written, [key]) ?? []].flat().filter((entry) => !findConfigFault({ [key]: [entry] }));
  return { cards: validIn('cards'), waivers: validIn('waivers') } as unknown as Config;
}

/** Policy comes from the base, so that a change cannot loosen its own check. Waivers and consumers come from the head. */
export function configForChange(
  path: string,
  baseText: string | undefined,
  headText: string | undefined,
): { config: Config; configChanges: string[] } {
  const head = headText === undefined ? {} : parseConfig(headText, path);
  const readable = baseText === headText ? head : readBase(baseText, path);
  const base = readable ?? salvaged(baseText);

  const spent = new Set(base.waivers?.map(waiverKey));
  const waivers = (head.waivers ?? []).flatMap((waiver): Waiver[] => {
    if (!spent.has(waiverKey(waiver))) return [waiver];
    return hasTrait('secret')(waiver) ? [{ ...waiver, merged: true }] : [];
  });
  const cards = [...new Set([...(base.cards ?? []), ...(head.cards ?? [])])];
  const applied = withVersionFiles(base, head);
  const pending = POLICY_KEYS.filter((key) =>
    [base, applied].every((config) => !sameJson(config[key] as Json, head[key] as Json)),
  );
  const configChanges = [
    readable ? [] : 'The config in the base is not valid, so the defaults apply',
    pending.length > 0 ? `Changes ${quoteList(pending)} in ${quote(path)}, which takes effect once merged` : [],
    waiverChanges(base.waivers ?? [], head.waivers ?? []),
    consumerChanges(base.consumers ?? [], head.consumers ?? []),
  ].flat();
  return {
    config: {
      ...applied,
      cards: cards.length > 0 ? cards : undefined,
      waivers,
      consumers: withBaseOwners(base.consumers, head.consumers),
    },
    configChanges,
  };
}
