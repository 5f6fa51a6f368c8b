import { posix } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import { openLocalRepo, resolveRef } from '../io/git/local.js';
import { commitTrees, follow } from '../io/trees/tree.js';
import { GuardError } from '../util/errors.js';
import { quote } from '../util/quote.js';
import { refuseOversize } from '../util/size-limit.js';
import { splitFragment } from './formats.js';
import { requireCardsAt } from './in-tree.js';

export async function readCardsAtRef(refAndPath: string, cwd: string): Promise<LoadedCard[]> {
  // A colon inside braces belongs to the ref, as in main@{10:30}.
  const [, ref = '', named = ''] = /^((?:[^:{]|\{[^}]*\})*):(.*)$/s.exec(refAndPath) ?? [];
  const { path: spelled, fragment } = splitFragment(named);
  const repo = await openLocalRepo(cwd);
  const commit = await resolveRef(repo, ref);
  const slashed = process.platform === 'win32' ? spelled.replaceAll('\\', '/') : spelled;
  const path = posix.join(/^\.\.?\//.test(slashed) ? repo.prefix : '', slashed);
  const tree = await commitTrees(repo, commit)(commit);
  const destination = await follow(tree, path);
  if ('fault' in destination) throw new GuardError(`${quote(refAndPath)} ${destination.fault}`);
  if (!destination.content) {
    const nearby =
      tree.listing.get(posix.join(repo.prefix, slashed)) && `. From this folder, write ${quote(`${ref}:./${slashed}`)}`;
    throw new GuardError(`There is no file ${quote(path)} in ${quote(ref)}${nearby ?? ''}`);
  }
  if ('oversize' in destination.content) refuseOversize(refAndPath, destination.content.oversize);
  const cards = await requireCardsAt(tree, path, fragment, refAndPath);
  return cards.map(({ text, files, id, map }) => ({
    path: map ? `${ref}:${spelled}` : refAndPath,
    id,
    text,
    files,
    map,
  }));
}
