// What the repository knows of a card's version, beyond the card's two sides.

import { idOf } from '../../core/card/loaded.js';
import type { CardInput, StatedVersion } from '../../core/input.js';
import { isOf } from '../../core/policy/catalogue.js';
import { namesOf, type Policy, policyFor } from '../../core/policy/policy.js';
import { compareVersions } from '../../core/policy/version-arithmetic.js';
import { short } from '../../io/git/commits.js';
import type { Changeset } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import type { GoverningConfig } from '../../sources/config.js';
import { inputsOf, type TreeCard } from '../../sources/discovery/card.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { once } from '../../util/collections.js';
import { quote } from '../../util/quote.js';
import type { Past } from './earlier.js';
import type { Checked } from './types.js';

export interface TreeInput extends CardInput {
  base?: TreeCard;
  head?: TreeCard;
}

async function statedIn(tree: Tree | undefined, file: string | undefined): Promise<StatedVersion | undefined> {
  const text = tree && file && (await textAt(tree, file));
  return file && text ? (await import('../../sources/stated-version.js')).statedVersion(file, text) : undefined;
}

export class VersionLookup {
  constructor(
    private readonly change: Changeset,
    private readonly governing: GoverningConfig,
    private readonly reader: CardReader,
    private readonly past: Past,
  ) {}

  /** Sets `versionFrom`, `takenVersion` and `release`, where they apply. */
  async complete(input: TreeInput): Promise<void> {
    const { base, head } = input;
    if (!base || !head) return;
    const { change } = this;
    const policy = this.policyOf(base);
    if (policy.versionFrom) {
      const trees = [change.base, change.head, change.release];
      const [old, next, release] = await Promise.all(trees.map((tree) => statedIn(tree, policy.versionFrom)));
      input.versionFrom = { base: old, head: next, release };
      if (!next)
        input.notes = [
          ...(input.notes ?? []),
          `No version can be read from ${quote(policy.versionFrom)}, which \`versionFrom\` names`,
        ];
    }
    const judgesRelease = policy.versioning === 'release' && !input.release;
    if (!change.tip && !judgesRelease) return;
    const [from, to] = await Promise.all([this.versionOf(change.base, base), this.versionOf(change.head, head)]);
    if (from === to || from === undefined || to === undefined) return;
    // Against its fork point, a branch would pass with a version that the base has since taken.
    const taken = change.tip && (await this.versionAt(change.tip, base));
    if (taken && taken !== from && compareVersions(taken, to) >= 0) input.takenVersion = taken;
    if (judgesRelease) await this.addLastRelease(input, base, policy);
  }

  /**
   * In a test merge, a bump that the base made too looks like no bump at all. Sets `branchVersion` where that is so,
   * and says whether it set any. It may cost a fetch, so it looks only at cards that failed for their version.
   */
  async findBranchVersions(inputs: TreeInput[], { cards }: Checked['report']): Promise<boolean> {
    const { own, base: baseTree, fork: findFork } = this.change;
    const unbumped = new Set(cards.filter(({ problems }) => problems.some(isOf('version-not-bumped'))).map(idOf));
    const fork = once(async () => findFork?.());
    await Promise.all(
      inputs.map(async (input) => {
        const { base, head } = input;
        if (!own || !base || !head || !unbumped.has(idOf(head))) return;
        const version = await this.versionOf(baseTree, base);
        const forked = version === (await this.versionAt(own, head, this.change.head)) && (await fork());
        const before = forked && (await this.versionAt(forked, base));
        if (before && before !== version) input.branchVersion = before;
      }),
    );
    return inputs.some(({ branchVersion }) => branchVersion);
  }

  /** A change that raises the version must cover all that has changed since the version last did. */
  private async addLastRelease(input: TreeInput, base: TreeCard, { versionFrom }: Policy): Promise<void> {
    const versionIn = (tree: Tree, card: TreeCard): Promise<string | undefined> => this.versionOf(tree, card, base);
    const release = await this.past.lastRelease(base, versionIn, versionFrom ? [versionFrom] : []);
    if (!release) return;
    const { config, path } = this.governing;
    const merged = path ? await this.past.waiversSince(release.commit, path) : [];
    input.release = { ref: short(release.commit), card: release.card, waivers: [...merged, ...(config.waivers ?? [])] };
    if (input.versionFrom) input.versionFrom.release = await statedIn(release.tree, versionFrom);
  }

  private policyOf(card: TreeCard): Policy {
    return policyFor(this.governing.config, namesOf(card));
  }

  /** The version of a card of this tree. `base` is the same card in the base, by which the config knows it. */
  private async versionOf(tree: Tree, card: TreeCard, base = card): Promise<string | undefined> {
    const own = this.reader.glance(card.text).version;
    return own && /^v?\d/.test(own) ? own : ((await statedIn(tree, this.policyOf(base).versionFrom))?.version ?? own);
  }

  /** The version that a card of the tree `home` has in another. */
  private async versionAt(tree: Tree, card: TreeCard, home = this.change.base): Promise<string | undefined> {
    const isSame = inputsOf(card).every((path) => tree.listing.get(path)?.id === home.listing.get(path)?.id);
    const there = isSame ? card : await this.past.inPlace(tree, card);
    return typeof there === 'object' ? this.versionOf(tree, there, card) : undefined;
  }
}
