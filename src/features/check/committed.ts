// From the trees of a change to its report.

import { checkAll } from '../../core/check-all.js';
import type { CardInput, CheckSettings } from '../../core/input.js';
import type { Config } from '../../core/policy/config-types.js';
import type { Changeset } from '../../io/trees/change.js';
import type { Tree } from '../../io/trees/tree.js';
import { type GoverningConfig, selectionOf } from '../../sources/config.js';
import { type ChangedCard, compareTrees } from '../../sources/discovery/compare.js';
import { DISCOVERY_HINT, isDiscoverable, isInTests, isVendored } from '../../sources/discovery/names.js';
import { CardReader } from '../../sources/discovery/reader.js';
import { textsOf } from './card-texts.js';
import { findBranchVersions, noteTakenVersions } from './taken-versions.js';
import type { Checked, CheckOptions } from './types.js';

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

function inputOf(
  { base, head, twins, placement, released }: ChangedCard,
  change: Changeset,
  policy: GoverningConfig,
): CardInput {
  const ref = change.releaseRef;
  return {
    base,
    head,
    twins: twins.length > 0 ? twins : undefined,
    placement,
    release: ref ? { ref, card: released, waivers: policy.releaseWaivers } : undefined,
  };
}

export async function judge(
  change: Changeset,
  reading: Promise<GoverningConfig>,
  options: CheckOptions,
): Promise<Checked> {
  const discover = !options.cards?.length;
  const [policy] = await Promise.all([reading, readAhead(change.base, discover), readAhead(change.head, discover)]);
  const { config, configChanges } = policy;
  const reader = new CardReader();
  const { differences, unchanged, ...found } = await compareTrees(change, selectionOf(policy, options.cards), reader);
  const texts = new Map(await Promise.all(differences.map((difference) => textsOf(difference, change, reader))));
  const inputs = differences.map((difference) => inputOf(difference, change, policy));
  await noteTakenVersions(inputs, change, reader);

  const settings =
    inputs.length > 0 ? await settingsFor(config, options, change.messages) : { today: options.today, config };
  const mentioned = config.waivers?.length || config.consumers?.length ? unchanged : undefined;
  options.progress?.(`Checking ${inputs.length} changed of ${inputs.length + unchanged.length} cards`);
  const check = (): Checked['report'] =>
    checkAll(inputs, settings, { ...found, configChanges, notes: [change.note], unchanged: mentioned });
  const report = check();
  const learned = await findBranchVersions(inputs, { report, texts }, change, reader);
  return { report: learned ? check() : report, texts, config };
}
