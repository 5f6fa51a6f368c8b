// What a file's name says of how it is read.
import { languageOf } from './code/hints.js';

export { isYaml } from '../util/yaml-name.js';

export const isData = (path: string): boolean => /\.(json|ya?ml)$/i.test(path);

export const isCode = (path: string): boolean => languageOf(path) !== undefined;

/** A file with, after `#`, a JSON pointer into it or the name of one of its agents. */
export function splitFragment(spelled: string): { path: string; fragment?: string } {
  const at = spelled.indexOf('#');
  const path = spelled.slice(0, at);
  return at > 0 && (isData(path) || isCode(path)) ? { path, fragment: spelled.slice(at + 1) } : { path: spelled };
}
