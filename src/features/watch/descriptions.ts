import type { Skill } from '../../core/card/model.js';
import type { Pair } from '../../core/changes/matching.js';
import { upstreamRules } from '../../core/rules/upstream.js';
import { quote } from '../../util/quote.js';
import { problem, UPDATE } from './problem.js';
import type { UpstreamProblem } from './types.js';

const MOST_SHOWN = 1500;
const CONTEXT = 100;

/** A long text is shown from where the two part, so that an addition at its end is not what gets cut. */
function excerpts(pinned: string, live: string): string[] {
  let same = 0;
  while (same < pinned.length && pinned[same] === live[same]) same++;
  const start = Math.max(pinned.length, live.length) > MOST_SHOWN ? Math.max(0, same - CONTEXT) : 0;
  return [pinned, live].map((text) => quote(start > 0 ? `…${text.slice(start)}` : text, MOST_SHOWN));
}

export const descriptionProblems = (called: Pair<Skill>[]): UpstreamProblem[] =>
  called.flatMap(({ old, next }) => {
    const [pinned, live] = [old.description?.value ?? '', next.description?.value ?? ''];
    if (pinned === live) return [];
    const [was, now] = excerpts(pinned, live);
    return problem(upstreamRules['upstream-description-changed'], {
      subject: `${next.id} description`,
      skill: next.id,
      message: `The description of the skill ${quote(next.id)} was ${was}, and is now ${now}`,
      fix: `Read it, since a model may take it for an instruction, then ${UPDATE}`,
      description: { pinned, live },
    });
  });
