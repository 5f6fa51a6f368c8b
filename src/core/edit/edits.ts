import { GuardError } from '../../util/errors.js';

export interface Edit {
  offset: number;
  length: number;
  content: string;
}

export const insertAt = (offset: number, content: string): Edit => ({ offset, length: 0, content });

/** Insertions at one place keep their order, and come before a replacement there. */
export const inOrder = (edits: readonly Edit[]): Edit[] =>
  edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length);

/** In one pass: jsonc-parser's own copies the whole text for each edit. `start` is where `text` stood in the edited whole. */
export function applyEdits(text: string, edits: readonly Edit[], start = 0): string {
  const parts: string[] = [];
  let copied = 0;
  for (const { offset, length, content } of inOrder(edits)) {
    parts.push(text.slice(copied, offset - start), content);
    copied = offset - start + length;
  }
  return parts.join('') + text.slice(copied);
}

/** An edit that needs a person. The message says why, as a sentence with no full stop. */
export class Refusal extends GuardError {}
