// From the trees of a change to its report.
import type { CardInput, CheckSettings } from '../check.js';
import { checkAll } from '../check-all.js';
import type { Config } from '../policy/config-types.js';
import { quote } from '../text/quote.js';
import { compareTrees, type Difference } from './cards/compare.js';
import { DISCOVERY_HINT, isDiscoverable, isInTests, isVendored } from './cards/names.js';
import { CardReader } from './cards/reader.js';
import { type Policy, selectionOf } from './policy.js';
import type { Change } from './trees/change.js';
import { contentAt, follow, type Tree } from './trees/tree.js';
import type { CardTexts, Checked, CheckOptions } from './types.js';

async function textAt(tree: Tree | undefined, path: string): Promise<string | undefined> {
  const content = tree && (await contentAt(tree, path));
  return content && 'text' in content ? content.text : undefined;
}

export async function settingsFor(
  config: Config,
  { today, title }: CheckOptions,
  messages: () => Promise<string | undefined>,
): Promise<CheckSettings> {
  if (![config, ...(config.overrides ?? [])].some(({ versioning }) => versioning === 'release'))
    return { today, config };
  return { today, config, title: (typeof title === 'function' ? await title() : title) || (await messages()) };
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

async function formerFiles(tree: Tree, paths: string[]): Promise<CardTexts['former']> {
  const destinations = await Promise.all(paths.map((path) => follow(tree, path)));
  const all = [
    ...paths,
    ...destinations.flatMap((destination) => ('fault' in destination ? [] : destination.realPath)),
  ];
  const nodes = await Promise.all(all.map(async (path) => ({ path, node: await tree.open(path) })));
  return new Map(nodes.flatMap(({ path, node }) => (node && !('oversize' in node) ? [[path, node]] : [])));
}

async function textsOf({ base, head, card, twins }: Difference, change: Change): Promise<[string, CardTexts]> {
  const { own } = change;
  const former = head ? undefined : await formerFiles(change.base, [card.path, ...twins]);
  const headCommit = own && head ? await textAt(own, head.path) : head?.text;
  const realPath = card.realPath === card.path ? undefined : card.realPath;
  return [card.path, { base: base?.text, head: head?.text, headCommit, realPath, former }];
}

export async function judge(change: Change, reading: Promise<Policy>, options: CheckOptions): Promise<Checked> {
  const discover = !options.cards?.length;
  const [policy] = await Promise.all([reading, readAhead(change.base, discover), readAhead(change.head, discover)]);
  const { config, configChanges } = policy;
  const reader = new CardReader();
  const { differences, unchanged, ...found } = await compareTrees(change, selectionOf(policy, options.cards), reader);
  const texts = new Map(await Promise.all(differences.map((difference) => textsOf(difference, change))));
  const inputs = differences.map((difference) => inputOf(difference, change, policy));
  const versionOf = (text: string | undefined): string | undefined => text && reader.glance(text).version;
  const versionAt = async (tree: Tree | undefined, { basePath }: CardInput): Promise<string | undefined> =>
    tree && basePath ? versionOf(await textAt(tree, basePath)) : undefined;

  // Against its fork point a branch may pass with a version that the base has since taken.
  await Promise.all(
    inputs.map(async (input) => {
      const taken = await versionAt(change.tip, input);
      if (!taken || taken !== versionOf(input.head) || taken === versionOf(input.base)) return;
      input.notes = [`The base has already taken version ${quote(taken)}: merge or rebase, and bump again`];
    }),
  );

  const settings =
    inputs.length > 0 ? await settingsFor(config, options, change.messages) : { today: options.today, config };
  const mentioned = config.waivers?.length || config.consumers?.length ? unchanged : undefined;
  options.progress?.(`Checking ${inputs.length} changed of ${inputs.length + unchanged.length} cards`);
  const check = (): Checked['report'] =>
    checkAll(inputs, settings, { ...found, configChanges, notes: [change.note], unchanged: mentioned });
  const report = check();

  // In a test merge, a bump that the base made too looks like no bump at all.
  const unbumped = new Set(
    report.cards
      .filter(({ problems }) => problems.some(({ rule }) => rule === 'version-not-bumped'))
      .map(({ path }) => path),
  );
  const suspects = inputs.filter(
    ({ path = '', base }) => unbumped.has(path) && versionOf(texts.get(path)?.headCommit) === versionOf(base),
  );
  const fork = suspects.length > 0 ? await change.fork?.() : undefined;
  await Promise.all(
    suspects.map(async (input) => {
      const version = await versionAt(fork, input);
      if (version !== versionOf(input.base)) input.branchVersion = version;
    }),
  );
  return { report: suspects.some(({ branchVersion }) => branchVersion) ? check() : report, texts, config };
}
