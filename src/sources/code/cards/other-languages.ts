import { otherLanguageOf } from '../hints.js';
import type { UnguardedAgent } from '../types.js';

const MAKES_CARD =
  /(?<!(?:class|struct|fun|fn|func|impl|for|def|defmodule|type|interface|trait|enum|object|->|:) )\bAgentCard(?:\s*[({]|(?:::|\.)(?:new|[bB]uilder)|Builder)|["']default_?[iI]nput_?[mM]odes["']\s*(?::|=>|to\b|->)/g;

/** A card in a language that is not read. */
export function cardInOtherLanguage(path: string, text: string): UnguardedAgent[] {
  const isComment = (index: number) =>
    /^\s*(?:\/\/|\/?\*|#(?!\[))/.test(text.slice(text.lastIndexOf('\n', index) + 1, index).slice(0, 200));
  const code = text.split('#[cfg(test)]', 1)[0] ?? '';
  const found = /skills/i.test(code)
    ? [...code.matchAll(MAKES_CARD)].slice(0, 200).find(({ index }) => !isComment(index))
    : undefined;
  if (!found) return [];
  return [
    {
      path,
      line: text.slice(0, found.index).split('\n').length,
      reason: `its card is written in ${otherLanguageOf(path)}, which is not read`,
    },
  ];
}
