import { GuardError } from '../../util/errors.js';
import type { BuiltCard } from './types.js';

/** Throws when the options cannot give both sides. */
export function isBuilt({ command, baseFile, headFile, baseMissing }: BuiltCard = {}): boolean {
  if (baseFile && !headFile && !command)
    throw new GuardError('`base-file` needs `head-file` or `card-command` beside it');
  if (headFile && !baseFile && !command && baseMissing !== 'new') {
    throw new GuardError('`head-file` needs `base-file` or `card-command` beside it, or `base-missing` set to `new`');
  }
  return Boolean(command || headFile);
}
