// Checks a card that is built or deployed, and the committed cards beside it.

import { basename, resolve } from 'node:path';
import { loadCard } from '../../core/card/load.js';
import { idOf, type LoadedCard } from '../../core/card/loaded.js';
import type { CardInput } from '../../core/input.js';
import type { Config } from '../../core/policy/config-types.js';
import { policyFor } from '../../core/policy/policy.js';
import { short } from '../../io/git/commits.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import type { Changeset } from '../../io/trees/change.js';
import { COMMAND_PATH } from '../../sources/command.js';
import { type GoverningConfig, selectionOf } from '../../sources/config.js';
import { CardReader } from '../../sources/discovery/reader.js';
import { quote } from '../../util/quote.js';
import { joinBuilt } from './built-join.js';
import { versionIn } from './built-release.js';
import { type BuildSite, BuiltSides } from './built-sides.js';
import { judge, settingsFor } from './committed.js';
import { Past } from './earlier.js';
import type { Checked, CheckOptions } from './types.js';

/** Waivers name this path, and a folder outside the repository may differ on the next run. */
const filePath = (file: string, cwd: string): string =>
  pathWithin(enclosingRepository(cwd) ?? cwd, resolve(cwd, file)) || basename(file);

const nameOf = ({ text, path }: LoadedCard): string | undefined => loadCard(text, path)?.name;

/** The base of the committed card that the head is: the same file, or the same agent's, which the change deletes. */
function formerCard({ report, texts }: Checked, head: LoadedCard, file: string | undefined): LoadedCard | undefined {
  const agent = nameOf(head);
  const card = report.cards.find(
    ({ path, name, status }) => path === file || (status === 'removed' && agent && name === agent),
  );
  return card && texts.get(idOf(card))?.cards?.base;
}

/** By the base's name, so that a rename cannot choose the card's policy. A slash would put it out of a glob's reach. */
function commandPath(card: LoadedCard): string {
  const name = nameOf(card);
  return name ? `${COMMAND_PATH}#${name.replace(/[\\/]/g, '-')}` : COMMAND_PATH;
}

/** An override for `card-command` is for every agent that a command builds. */
const withCommandOverrides = (config: Config): Config => ({
  ...config,
  overrides: config.overrides?.map((override) => ({
    ...override,
    cards: override.cards.map((glob) => (glob.replace(/^!/, '') === COMMAND_PATH ? `${glob}{,#*}` : glob)),
  })),
});

/** What the version is judged against in place of the base: the `base` ref, or where the version was last set. */
async function releaseOf(
  { base, head, path = '' }: CardInput,
  change: Changeset,
  sides: BuiltSides,
  policy: GoverningConfig,
  { built: { command, baseFile } = {}, cards }: CheckOptions,
): Promise<CardInput['release']> {
  if (!base || !head) return undefined;
  const { releaseRef: ref, releaseCommit } = change;
  if (ref && releaseCommit) {
    const card = command ? await sides.release(ref, releaseCommit) : undefined;
    if (!command)
      sides.notes.push(
        `With no \`card-command\` there is no card at ${quote(ref)}, so the version is judged against \`base-file\``,
      );
    return card && { ref, card, waivers: policy.releaseWaivers };
  }
  // `base-file` is the user's own choice of what the version answers to.
  if (!command || baseFile || policyFor(policy.config, path).versioning !== 'release') return undefined;
  const [from, to] = [versionIn(base), versionIn(head)];
  const release = from && to && from !== to ? await sides.lastRelease(base, change) : undefined;
  if (!release) return undefined;
  const past = new Past(change, selectionOf(policy, cards), new CardReader());
  const merged = policy.path ? await past.waiversSince(release.commit, policy.path) : [];
  return { ref: short(release.commit), card: release.card, waivers: [...merged, ...(policy.config.waivers ?? [])] };
}

export async function judgeBuilt(site: BuildSite, policy: GoverningConfig, options: CheckOptions): Promise<Checked> {
  const { cwd, change } = site;
  const { command, baseFile, headFile } = options.built ?? {};
  // First, since the command may write into the working tree.
  const committed = change && (await judge(change, Promise.resolve(policy), { ...options, allowNoCards: true }));

  const sides = new BuiltSides(site, options);
  const head = await sides.head();
  const file = headFile && filePath(headFile, cwd);
  const former = committed && formerCard(committed, head, file);
  const base = await sides.base(head, former);
  const path = file || commandPath(base ?? head);
  const input: CardInput = { path, base, head, notes: sides.notes, markers: 'tags' };
  const { configChanges } = policy;
  const config = withCommandOverrides(policy.config);
  if (change) input.release = await releaseOf(input, change, sides, { ...policy, config }, options);

  const settings = await settingsFor(config, options, async () => change?.messages());
  const notes = baseFile || !change ? [`Compared ${quote(path)} with \`base-file\``] : [];
  const report = joinBuilt(
    { input, settings, recipe: command ?? path, ownBase: Boolean(baseFile) },
    committed?.report,
    {
      configChanges,
      notes,
    },
  );
  const texts = new Map(committed?.texts).set(path, { base: base?.text, head: head.text, built: true });
  return { report, config: policy.config, excused: sides.excused, texts };
}
