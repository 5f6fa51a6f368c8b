import { quote } from '../../../util/quote.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import type { Revision } from '../load.js';
import { maskPath } from '../mask.js';
import { subjectOf } from '../subject.js';

export const rules = problemRules({
  'invalid-json': {
    level: 'error',
    traits: ['unreadable'],
    why: 'The card, or a schema file that it refers to, is not JSON. No client can read it.',
    fix: 'Mend the syntax at the line and column given.',
    example: 'A comma before a closing brace.',
  },
  'not-a-card': {
    level: 'error',
    traits: ['unreadable'],
    why: 'The file is JSON, but not an object.',
    fix: 'Write the card as one JSON object. If the file is not meant to be a card, list it under `ignore`.',
    example: 'A list of cards in `agent.json`.',
  },
  'duplicate-key': {
    level: 'error',
    why: 'An object has the same key twice. Parsers disagree on which value counts.',
    fix: 'Keep one of them.',
    example: 'A merge leaves two `version` keys.',
  },
  secret: {
    level: 'error',
    traits: ['secret'],
    why: 'The card holds a credential, and cards are public. This blocks even when the base has it too. The value is never shown.',
    fix: 'Remove the value and revoke it, since it stays in git history. If it is no secret, waive it: that waiver lasts while the value stays.',
    example: 'An access token under `auth.token`, or a password in a URL.',
  },
});

export function* syntaxProblems({ parsed, card, repeatedKeys, brokenFiles, mask }: Revision): Iterable<FoundProblem> {
  if ('fault' in parsed) {
    const { cause, line, column } = parsed.fault;
    const place = `line ${line}, column ${column}`;
    yield {
      rule: rules['invalid-json'],
      subject: 'card',
      message: `The card is not valid JSON at ${place}: ${cause}`,
      fix: `Mend the JSON: ${cause}`,
      at: [],
      position: { line, column },
    };
  } else if (!card) {
    const kind = Array.isArray(parsed.value) ? 'a list' : parsed.value === null ? 'null' : `a ${typeof parsed.value}`;
    yield {
      rule: rules['not-a-card'],
      subject: 'card',
      message: `The file holds ${kind}, but a card is a JSON object`,
      fix: 'Write the card as one object with `name`, `version` and `skills`',
      at: [],
    };
  } else {
    for (const at of repeatedKeys.map((path) => maskPath(path, mask))) {
      const subject = subjectOf(card.document, at);
      const message = `Duplicate key ${quote(subject)}: parsers disagree on which value counts`;
      yield { rule: rules['duplicate-key'], subject, message, fix: `Keep only one ${quote(subject)}`, at };
    }
  }
  for (const { file, cause, line, column } of brokenFiles) {
    yield {
      rule: rules['invalid-json'],
      subject: file,
      message: `The schema file ${quote(file)} is not valid JSON at line ${line}, column ${column}: ${cause}`,
      fix: `Mend the JSON at line ${line} of ${quote(file)}`,
      at: [],
      file,
    };
  }
}

export function secretProblems({ card, secrets, mask }: Revision): (FoundProblem & { value: string })[] {
  return secrets.map(({ kind, path, file, value }) => {
    const place = subjectOf(file ? null : (card?.document ?? null), maskPath(path, mask)) || 'card';
    const subject = file ? `${file} ${place}` : place;
    return {
      rule: rules.secret,
      subject,
      message: `${quote(subject)} holds what looks like ${kind}, and cards are public`,
      fix: `Remove the secret from ${quote(subject)} and revoke it`,
      at: file ? [] : maskPath(path, mask),
      file,
      value,
    };
  });
}
