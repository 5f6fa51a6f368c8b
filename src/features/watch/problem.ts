import type { ProblemRule } from '../../core/rules/define.js';
import { compact } from '../../util/json.js';
import type { UpstreamProblem } from './types.js';

export const UPDATE = 'run `agent-card-guard watch --update`';

export const REPIN = {
  skills: 'run `agent-card-guard pin` again with a `--skill` for each skill that you call',
  range: 'run `agent-card-guard pin` again with a new `--range`',
};

export const problem = (
  { id, level }: ProblemRule,
  found: Omit<UpstreamProblem, 'rule' | 'severity'>,
): UpstreamProblem => compact({ rule: id, severity: level, ...found });
