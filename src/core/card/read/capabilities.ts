import { isObject, type Json } from '../../../util/json.js';
import type { Card, Located } from '../model.js';
import { asFlag, asList, asText, asTextList, camelCase, type Fields } from './fields.js';
import { readLifecycle } from './lifecycle.js';

const A2A_FLAGS = ['streaming', 'pushNotifications', 'stateTransitionHistory', 'extendedAgentCard'];

function readExtensions(capabilities: Fields | undefined): Card['extensions'] {
  const extensions: Card['extensions'] = new Map();
  const list = capabilities?.take('extensions', (value, path) =>
    Array.isArray(value) ? asList(value, path) : undefined,
  );
  if (!capabilities || !list) return extensions;
  const unread: Json[] = [];
  for (const { value, path } of list.value) {
    const fields = capabilities.child(isObject(value) ? value : { uri: value }, path);
    const uri = fields.take('uri', asText)?.value;
    if (uri === undefined) {
      unread.push(value);
      continue;
    }
    const required = Boolean(fields.take('required', asFlag)?.value || extensions.get(uri)?.required);
    fields.describe('description', 'params');
    extensions.set(uri, { required, lifecycle: readLifecycle(fields), path, details: fields.details() });
  }
  capabilities.keep('extensions with no uri', { value: unread, path: list.path });
  return extensions;
}

/** Reads `capabilities` as an object of flags, or as a list of their names. */
export function readCapabilities(card: Fields): Pick<Card, 'flags' | 'extensions'> {
  const flags: Card['flags'] = new Map();
  const addFlag = (name: string, flag: Located<boolean> | undefined, written?: string): void => {
    if (flag && !flags.get(name)?.value)
      flags.set(name, { value: flag.value, path: flag.path, written: written ?? String(flag.path.at(-1)) });
  };

  const capabilities = card.takeObject('capabilities');
  const extensions = readExtensions(capabilities);
  if (capabilities) {
    for (const name of A2A_FLAGS) addFlag(name, capabilities.take(name, asFlag));
    for (const key of capabilities.keys()) addFlag(camelCase(key), capabilities.takeKey(key, asFlag));
    card.absorb('capabilities', capabilities);
  }
  for (const { value, path } of card.take('capabilities', asTextList)?.value ?? []) {
    addFlag(camelCase(value), { value: true, path }, value);
  }
  addFlag('extendedAgentCard', card.take('supportsAuthenticatedExtendedCard', asFlag));
  addFlag('extendedAgentCard', card.take('supportsExtendedAgentCard', asFlag));
  return { flags, extensions };
}
