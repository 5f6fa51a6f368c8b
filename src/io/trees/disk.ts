import { closeSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { MAX_FILE_BYTES, refuseOversize } from '../../util/size-limit.js';
import type { Content } from '../git/objects.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ELOOP: 'its links lead round in a loop',
};

/** Runs a file operation. Its failure names the file as the user knows it. */
export function onDisk<T>(shownPath: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? quote(messageOf(error));
    throw new GuardError(`Cannot read ${quote(shownPath)}: ${cause}`);
  }
}

let buffer: Buffer | undefined;

/** Reads no further than the limit, since a pipe does not tell its size. */
export function readContent(file: string, { size }: Stats): Content {
  if (size > MAX_FILE_BYTES) return { oversize: size };
  buffer ??= Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);
  const descriptor = openSync(file, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < buffer.length; length += read) {
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    return length > MAX_FILE_BYTES ? { oversize: length } : { text: buffer.toString('utf8', 0, length) };
  } finally {
    closeSync(descriptor);
  }
}

/** Refuses a file that is past the limit. */
export function textOf(path: string, content: Content): string {
  if ('oversize' in content) refuseOversize(path, content.oversize);
  return (content as { text: string }).text;
}

export function readTextFile(path: string, cwd: string): string {
  const file = resolve(cwd, path);
  const content = onDisk(path, () => readContent(file, statSync(file)));
  return textOf(path, content);
}
