// From the trees of a change to its report.

import { checkAll } from '../../core/check-all.js';
import type { CheckSettings } from '../../core/input.js';
import type { Config } from '../../core/policy/config-types.js';
import type { Changeset } from '../../io/trees/change.js';
import type { Tree } from '../../io/trees/tree.js';
import { isOwnSource, SEARCH_WORDS, SOURCE_EXTENSIONS } from '../../sources/code/hints.js';
import { type GoverningConfig, selectionOf } from '../../sources/config.js';
import { type ChangedCard, compareTrees } from '../../sources/discovery/compare.js';
import { DISCOVERY_HINT, isDiscoverable, isInTests, isVendored } from '../../sources/discovery/names.js';
import { CardReader } from '../../sources/discovery/reader.js';
import { isCode } from '../../sources/formats.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { textsOf } from './card-texts.js';
import { cardsLetGo, coverageProblems } from './coverage.js';
import { Past } from './earlier.js';
import type { Checked, CheckOptions } from './types.js';
import { replaceBase, seemsUnreadable } from './unreadable-base.js';
import { type TreeInput, VersionLookup } from './versions.js';

export async function settingsFor(
  config: Config,
  { today, title }: CheckOptions,
  messages: () => Promise<string | undefined>,
): Promise<CheckSettings> {
  if (![config, ...(config.overrides ?? [])].some(({ versioning }) => versioning === 'release'))
    return { today, config };
  return { today, config, title: (typeof title === 'function' ? await title(messages) : title) || (await messages()) };
}

/** Asks early for what will most likely be needed, so that it comes in one batch with the config. */
function readAhead(tree: Tree, discover: boolean): Promise<unknown> {
  const likely = discover ? tree.listing.search(DISCOVERY_HINT).filter(isDiscoverable) : [];
  const paths = [...tree.listing.links, ...likely.filter((path) => !isInTests(path))];
  return Promise.all(paths.filter((path) => !isVendored(path)).map((path) => tree.open(path)));
}

/** Where a changed source file is known of already, git searches while it still looks for unstaged edits. */
function searchAhead({ base, head }: Changeset): void {
  const isSource = (path: string): boolean => isCode(path) && isOwnSource(path);
  // Its failure is raised where it is awaited.
  if (head.unstaged && [...head.listing.changes.keys()].some(isSource))
    base.grep?.(SEARCH_WORDS, SOURCE_EXTENSIONS).catch(() => {});
}

function inputOf(
  { base, head, twins, placement, released, snapshot }: ChangedCard,
  change: Changeset,
  policy: GoverningConfig,
  note: string | undefined,
): TreeInput {
  const ref = change.releaseRef;
  return {
    base,
    head,
    twins: twins.length > 0 ? twins : undefined,
    placement,
    notes: [note, snapshot && `What can no longer be read here is checked in ${quote(snapshot)}`].flatMap(
      (one) => one ?? [],
    ),
    hasSnapshot: snapshot !== undefined,
    release: ref ? { ref, card: released, waivers: policy.releaseWaivers } : undefined,
  };
}

export async function judge(
  change: Changeset,
  reading: Promise<GoverningConfig>,
  options: CheckOptions,
): Promise<Checked> {
  const discover = !options.cards?.length;
  if (discover) searchAhead(change);
  const [policy] = await Promise.all([reading, readAhead(change.base, discover), readAhead(change.head, discover)]);
  const { config, configChanges } = policy;
  const reader = new CardReader();
  const selection = selectionOf(policy, options.cards);
  const past = new Past(change, selection, reader);
  const versions = new VersionLookup(change, policy, reader, past);
  const found = await compareTrees(change, selection, reader, {
    whole: policy.next !== undefined,
    versionFiles: versions.files(),
    isRenumbered: (card) => versions.isRenumbered(card),
    lastCardsIn: (path, hiddenBy) => past.lastCardsIn(path, hiddenBy),
  });
  const { differences, unchanged, skipped, codeRead } = found;
  const notes = new Map<ChangedCard, string>();

  async function replaceBases(suspects: ChangedCard[]): Promise<boolean> {
    const known = notes.size;
    for (const suspect of suspects.filter((difference) => !notes.has(difference))) {
      const note = await replaceBase(suspect, past, options.built?.baseMissing === 'new');
      if (note) notes.set(suspect, note);
    }
    return notes.size > known;
  }

  const settings =
    differences.length > 0 ? await settingsFor(config, options, change.messages) : { today: options.today, config };
  const surroundings = {
    skipped,
    problems: [...found.problems, ...(await coverageProblems(change, policy, found, options))],
    configChanges: [...configChanges, ...(await cardsLetGo(change, policy, found, options, reader))],
    notes: [change.note],
    // A consumer may name a card in code, so it is held only to a full list.
    unchanged: config.consumers?.length && (codeRead || !(await found.mayHaveCode())) ? unchanged : undefined,
  };

  async function check(): Promise<Checked> {
    const inputs = differences.map((difference) => inputOf(difference, change, policy, notes.get(difference)));
    await Promise.all(inputs.map((input) => versions.complete(input)));
    options.progress?.(`Checking ${inputs.length} changed of ${inputs.length + unchanged.length} cards`);
    const first = checkAll(inputs, settings, surroundings);
    const report = (await versions.refineAdvice(inputs, first, settings))
      ? checkAll(inputs, settings, surroundings)
      : first;
    const texts = await Promise.all(
      differences.map((difference, index) => textsOf(difference, change, reader, inputs[index]?.versionFrom?.head)),
    );
    return { report, texts: new Map(texts), config };
  }

  await replaceBases(differences.filter((difference) => seemsUnreadable(difference, reader)));
  return check().catch(async (error: unknown) => {
    if (error instanceof GuardError && (await replaceBases(differences))) return check();
    throw error;
  });
}
