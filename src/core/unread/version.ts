// Which versions a bump is judged by, when the build stamps the card's own.
import type { Revision } from '../card/load.js';
import type { StatedVersion } from '../input.js';
import { asRead, unreadIn } from './revisions.js';

/** `${VERSION}`, `{{ version }}`, `$(VERSION)`, `$VERSION`, `%VERSION%`, `__VERSION__` or `@project.version@`. */
const TEMPLATE = /\{[^{}]{1,200}\}|\$\([^()]{1,200}\)|\$[A-Za-z_]|%\w{1,200}%|__[A-Za-z]\w{0,200}__|@[\w.]{1,200}@/;

export const isStamped = (version: string): boolean => TEMPLATE.test(version);

export interface KnownVersion {
  /** Absent when the card has none, or when it is unread. */
  value?: string;
  unread: boolean;
  /** Where it comes from, when that is not the card. */
  stated?: StatedVersion;
}

/** A revision's own version, or else the one that a file states for it. */
export function versionOf(revision: Revision | undefined, stated?: StatedVersion): KnownVersion {
  const value = revision && asRead(revision).card?.version?.value;
  const unread =
    value === undefined
      ? unreadIn(revision).some(({ path: [key = 'version'] }) => key === 'version')
      : isStamped(value);
  if (!unread) return { value, unread };
  return stated ? { value: stated.version, unread: false, stated } : { unread };
}
