// Git holds only a pointer to a file in Git LFS, which the engine would take for a base that it may leave out.
import { crypto } from '../../core/parts/load.cjs';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { TreeCard } from './card.js';

const POINTER = /^version https:\/\/git-lfs\S+\r?\noid sha256:(\w{64})/;

const hashIn = (text: string): string | undefined => POINTER.exec(text)?.[1];

/** The base with its pointers replaced by the head's files that they stand for. Throws when another one has changed. */
export function seenThroughLfs(base: TreeCard, head: TreeCard): TreeCard {
  const resolve = (name: string, old: string, next: string | undefined): string => {
    if (next === undefined || old === next || !(hashIn(old) ?? hashIn(next))) return old;
    if (hashIn(old) === crypto().createHash('sha256').update(next).digest('hex')) return next;
    throw new GuardError(
      `${quote(name)} is kept in Git LFS, so its change cannot be read. First take it out of LFS with no other edit, by \`.gitattributes\` and \`git add --renormalize\``,
    );
  };
  const files = Object.entries(base.files).map(([name, text]) => [
    name,
    resolve(name, text, Object.hasOwn(head.files, name) ? head.files[name] : undefined),
  ]);
  return { ...base, text: resolve(base.path, base.text, head.text), files: Object.fromEntries(files) };
}
