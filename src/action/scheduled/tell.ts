import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import { digest } from '../comment/identity.js';
import { connect, explainFailure, NO_TOKEN } from '../github/api.js';
import { rateLimitWait, statusOf } from '../github/retry.js';
import { annotate } from '../runner/annotations.js';
import type { Inputs } from '../runner/inputs.js';
import type { AgendaPlace } from './agenda.js';
import { keepIssue } from './issue.js';

/** Resolves to the issue's number. Whatever goes wrong here, the run does not fail. */
export async function tell(
  { token, cards, config, built }: Inputs,
  agenda: AgendaPlace[],
): Promise<number | undefined> {
  try {
    if (!token) throw new Error(NO_TOKEN);
    // Not the step's identity: a renamed workflow keeps its issue, and two that look at the same cards share one.
    const scope = digest(cards, config ?? DEFAULT_CONFIG_PATH, built.command, built.headFile);
    return await keepIssue(connect(token), scope, agenda);
  } catch (error) {
    const isRefused = statusOf(error) === 403 && rateLimitWait(error) === undefined;
    const cause = isRefused ? 'the token needs `issues: write`' : explainFailure(error);
    annotate({
      level: agenda.length > 0 ? 'warning' : 'notice',
      message: `No issue was kept: ${cause}. The job summary has the list.`,
    });
    return undefined;
  }
}
