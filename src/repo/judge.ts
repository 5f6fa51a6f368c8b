// From the trees of a change to its report.

import { checkAll } from '../check-all.js';
import type { CardInput, CheckSettings } from '../input.js';
import type { Config } from '../policy/config-types.js';
import { textsOf } from './card-texts.js';
import { compareTrees, type Difference } from './cards/compare.js';
import { DISCOVERY_HINT, isDiscoverable, isInTests, isVendored } from './cards/names.js';
import { CardReader } from './cards/reader.js';
import { type Policy, selectionOf } from './policy.js';
import { findBranchVersions, noteTakenVersions } from './taken-versions.js';
import type { Change } from './trees/change.js';
import type { Tree } from './trees/tree.js';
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
  { base, head, card, twins, placement, released }: Difference,
  change: Change,
  policy: Policy,
): CardInput {
  const ref = change.releaseRef;
  return {
    path: card.path,
    basePath: base?.path,
    base: base?.text,
    head: head?.text,
    files: { base: base?.files, head: head?.files },
    twins: twins.length > 0 ? twins : undefined,
    placement,
    release: ref ? { ref, text: released?.text, files: released?.files, waivers: policy.releaseWaivers } : undefined,
  };
}

export async function judge(change: Change, reading: Promise<Policy>, options: CheckOptions): Promise<Checked> {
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
