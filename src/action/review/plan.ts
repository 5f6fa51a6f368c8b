// The review comments that a report calls for.

import { idOf } from '../../core/card/loaded.js';
import { prose } from '../../core/report/markdown/text.js';
import type { CardReport } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { quote } from '../../util/quote.js';
import { digest } from '../comment/identity.js';
import { type ChangedFile, type Lines, overlap, type Placed, pathsOf, placeTopics } from './place.js';
import { suggestionBlock } from './suggestion.js';
import { type Topic, topicsOf } from './topics.js';

export { pathsOf };

const MOST_REVIEW_COMMENTS = 10;
const MOST_SENTENCES = 10;

export interface PlannedComment {
  /** The same on the next push, unless the comment has to be made anew. */
  id: string;
  path: string;
  /** Absent for a comment on the whole file. */
  lines?: Lines;
  text: string;
  suggestion?: string;
}

function wording(sentences: string[]): string {
  const left = sentences.length - MOST_SENTENCES;
  const shown = sentences.slice(0, MOST_SENTENCES).map((sentence) => prose(sentence));
  return [...shown, ...(left > 0 ? ['The report has more.'] : [])].join('\n\n');
}

/** Cards in source may share a file, so where there are several, each comment names its agent. */
function topicsFor(card: CardReport, isOneOfSeveral: boolean): Topic[] {
  const agent = isOneOfSeveral && card.language && card.name ? `${quote(card.name)}: ` : '';
  return topicsOf(card, MOST_REVIEW_COMMENTS)
    .slice(0, MOST_REVIEW_COMMENTS * MOST_SENTENCES)
    .map((topic) => ({
      ...topic,
      name: card.id ? `${card.id} ${topic.name}` : topic.name,
      sentences: topic.sentences.map((sentence) => agent + sentence),
    }));
}

/** Two cards' comments on the same lines become one. It keeps a suggestion only if that suits both. */
function merge(comments: Placed[]): Placed[] {
  const merged: Placed[] = [];
  for (const comment of comments) {
    const first = merged.find((earlier) => overlap(earlier, comment));
    if (!first) merged.push({ ...comment });
    else {
      first.sentences = [...first.sentences, ...comment.sentences];
      if (comment.suggestion && JSON.stringify(comment.suggestion) !== JSON.stringify(first.suggestion))
        first.suggestion = undefined;
    }
  }
  return merged;
}

export function planReview(
  cards: CardReport[],
  texts: Map<string, CardTexts>,
  files: Map<string, ChangedFile>,
): PlannedComment[] {
  const commentable = cards.filter((card) => pathsOf(card, texts.get(idOf(card))).some((path) => files.has(path)));
  const byCard = commentable
    .slice(0, MOST_REVIEW_COMMENTS)
    .map((card) => placeTopics(card, texts.get(idOf(card)) ?? {}, topicsFor(card, cards.length > 1), files));
  // Each card gets its first comment before any gets a second.
  const inTurn = byCard.flatMap((comments) => comments.map((comment, turn) => ({ comment, turn })));
  const planned = new Map<string, PlannedComment>();
  for (const comment of merge(inTurn.sort((a, b) => a.turn - b.turn).map(({ comment }) => comment))) {
    const { path, name, lines, sentences, suggestion } = comment;
    const id = digest(path, lines && name, suggestion?.old);
    const text = wording([...new Set(sentences)]);
    if (!planned.has(id))
      planned.set(id, { id, path, lines, text, suggestion: suggestion && suggestionBlock(suggestion) });
  }
  return [...planned.values()].slice(0, MOST_REVIEW_COMMENTS);
}
