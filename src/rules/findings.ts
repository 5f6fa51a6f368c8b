// Findings as the areas report them: not yet judged by the config, nor given a line.
import type { Json, Path } from '../json.js';
import type { Remedy, Severity } from '../report/types.js';
import type { ChangeRule, ProblemRule } from './define.js';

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
  /** For a place that no path names. */
  position?: { line: number; column: number };
  old?: boolean;
}

export const identify = (rule: string, subject: string): string => `${rule} ${subject}`;
