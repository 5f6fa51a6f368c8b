import type { AST } from '@eslint-community/regexpp';

const greatest = (lengths: number[]): number => lengths.reduce((a, b) => Math.max(a, b), 0);
const total = (elements: readonly AST.Element[]): number => elements.reduce((sum, node) => sum + mostRead(node), 0);

function mostRead(node: AST.Element): number {
  if (node.type === 'Assertion') return 0;
  if (node.type === 'Backreference') return Infinity;
  if (node.type === 'Quantifier') {
    const each = mostRead(node.element);
    return each && node.max && each * node.max;
  }
  return 'alternatives' in node ? greatest(node.alternatives.map(({ elements }) => total(elements))) : 1;
}

/**
 * The most characters from where these alternatives start to the end of a text that they match. A hostname's
 * `^(?=.{1,253}$)…` gives 253 at once, where an automaton would have to try every label at every position.
 */
export function longestText(alternatives: readonly AST.Alternative[]): number {
  return greatest(
    alternatives.map(({ elements }) => {
      const first = elements.find(({ raw }) => raw !== '^');
      const looksAhead = first?.type === 'Assertion' && first.kind === 'lookahead' && !first.negate;
      const own = elements.at(-1)?.raw === '$' ? total(elements) : Infinity;
      return looksAhead ? Math.min(own, longestText(first.alternatives)) : own;
    }),
  );
}
