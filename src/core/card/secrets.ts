import { isObject, type Json, type Path } from '../../util/json.js';
import { hideQueryValues, masker } from './mask.js';
import { objectIn, withoutBom } from './parse.js';
import { type SecretValue, secretsIn } from './secrets/in-text.js';
import { credentialUnder, isSuspectKey } from './secrets/under-key.js';

export interface Secret extends SecretValue {
  path: Path;
}

/** A key can be a token, but not one of a card's own short ones. */
const SHORTEST_TOKEN = 20;

export function findSecrets(document: Json): Secret[] {
  const secrets: Secret[] = [];
  const path: (string | number)[] = [];
  const scan = (text: string): boolean => {
    const found = secretsIn(text);
    for (const secret of found) secrets.push({ ...secret, path: [...path] });
    return found.length > 0;
  };
  const walk = (value: Json, key: string, sibling?: string): void => {
    if (typeof value === 'string' || typeof value === 'number') {
      const shown = typeof value === 'string' && scan(value);
      const literal = !shown && isSuspectKey(key) ? credentialUnder(path, value, sibling) : undefined;
      if (literal) secrets.push({ value: literal, kind: 'a literal credential', path: [...path] });
      // 0.1 credentials are often JSON within a string.
      else if (typeof value === 'string' && key === 'credentials' && path.at(-1) === key)
        walk(objectIn(value, 'card'), key);
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        path.push(index);
        walk(value[index] ?? null, key);
        path.pop();
      }
    } else if (isObject(value)) {
      const name = typeof value.name === 'string' ? value.name : undefined;
      for (const own of Object.keys(value)) {
        if (path.length === 0 && own === 'signatures') continue;
        if (own.length >= SHORTEST_TOKEN) scan(own);
        path.push(own);
        walk(value[own] ?? null, own, name);
        path.pop();
      }
    }
  };
  walk(document, '');
  return secrets;
}

/** The secrets in values that a repeated key hides from the parsed card, though not from its readers. */
export function findShadowedSecrets(text: string, document: Json): Secret[] {
  const visible = new Set(secretsIn(JSON.stringify(document)).map(({ value }) => value));
  return secretsIn(text).flatMap((secret) => (visible.has(secret.value) ? [] : { ...secret, path: [] }));
}

/** Source text, such as a diff, made safe to show. */
export function redact(output: string, ...cardTexts: string[]): string {
  const secrets = [
    ...secretsIn(output),
    ...cardTexts.flatMap((text) => findSecrets(objectIn(withoutBom(text), 'card'))),
  ];
  return masker(secrets.flatMap(({ value }) => [value, JSON.stringify(value).slice(1, -1)]))(hideQueryValues(output));
}
