// Findings as the areas report them: not yet judged by the config, nor given a line.
import { PastLimit } from '../../util/errors.js';
import type { Json, Path } from '../../util/json.js';
import type { Direction } from '../schema/types.js';
import type { ChangeRule, ProblemRule } from './define.js';
import type { Remedy, RunProblem, Severity } from './types.js';

export interface Found {
  subject: string;
  /** In the head; for something that is gone, what held it. */
  at: Path;
  /** In the base, for something that is gone. */
  was?: Path;
  file?: string;
  skill?: string;
}

export interface FoundChange extends Found {
  rule: ChangeRule;
  where: string;
  what: string;
  breaks?: string;
  example?: Json;
  /** For a schema change, the property as a caller would write it. */
  property?: string;
  direction?: Direction;
  notable?: boolean;
  /** The skills that one edit reaches, when it is not about a single one. */
  skills?: string[];
}

export interface FoundProblem extends Found {
  rule: ProblemRule;
  message: string;
  fix?: string;
  remedy?: Remedy;
  /** In place of the rule's default. */
  severity?: Severity;
  /** The change that it follows from, whose waiver covers it too. */
  cause?: { rule: string; subject: string };
  /** What cannot let it through, since a break would then pass unseen: a waiver, or all of the config. */
  firmAgainst?: 'waiver' | 'config';
  /** For a place that no path names. */
  position?: { file?: string; line: number; column: number };
  /** The base has it too, so it does not block. */
  old?: boolean;
  /** For a secret, which blocks all the same: the base has this very value. */
  inBase?: boolean;
}

/** These keep the report within memory. */
export const MAX_FINDINGS = 200_000;
const MAX_SUBJECT_BYTES = 32 * 1024 * 1024;

export const tooManyFindings = (): PastLimit => new PastLimit('more than the limit of 200,000 findings');

export const identify = (rule: string, subject: string): string => `${rule} ${subject}`;

export const identityOf = ({ rule, subject }: FoundChange | FoundProblem): string => identify(rule.id, subject);

export const runProblem = ({ id, level }: ProblemRule, problem: Omit<RunProblem, 'rule' | 'severity'>): RunProblem => ({
  rule: id,
  severity: level,
  ...problem,
});

/** Makes rule and subject identify a finding: a repeat is dropped, and a different finding gets a number. */
export function distinctFindings<F extends FoundChange | FoundProblem>(...groups: Iterable<F>[]): F[] {
  const seen = new Map<string, string | Set<string>>();
  const distinct: F[] = [];
  let count = 0;
  let bytes = 0;
  for (const group of groups)
    for (const finding of group) {
      if (++count > MAX_FINDINGS) throw tooManyFindings();
      bytes += finding.subject.length;
      if (bytes > MAX_SUBJECT_BYTES) throw new PastLimit('findings whose subjects pass the limit of 32 MiB');
      const key = identityOf(finding);
      const text = 'what' in finding ? finding.what : finding.message;
      const earlier = seen.get(key);
      // Most subjects come once, and a set for each would double the memory.
      if (earlier === undefined) {
        seen.set(key, text);
        distinct.push(finding);
        continue;
      }
      const texts = typeof earlier === 'string' ? new Set([earlier]) : earlier;
      if (texts.has(text)) continue;
      seen.set(key, texts.add(text));
      distinct.push({ ...finding, subject: `${finding.subject} (${texts.size})` });
    }
  return distinct;
}
