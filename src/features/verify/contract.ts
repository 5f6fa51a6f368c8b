// All that is asked of a running agent, once its card is known.
import type { Card } from '../../core/card/model.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../io/http/get.js';
import { plural, quoteList } from '../../util/quote.js';
import type { Access } from './callers.js';
import { tryInterfaces } from './checks/index.js';
import { DEFAULT_REQUEST_SECONDS, type VerifyOptions } from './options.js';
import type { RequestsFile } from './requests/file.js';
import { type CheckResult, resultsFor } from './results.js';

export interface Contract {
  card: Card;
  cardUrl: URL;
  access: Access;
  requests?: RequestsFile;
}

function untestedSkills({ skills }: Card): CheckResult[] {
  const { untested } = resultsFor('request-failed', { subject: 'skills' });
  const which = `${plural(skills.size, 'skill')} (${quoteList([...skills.keys()], 20)})`;
  return skills.size > 0 ? [untested(`no message was sent to ${which}. To test skills, give \`--requests\``)] : [];
}

export async function testContract(contract: Contract, options: VerifyOptions): Promise<CheckResult[]> {
  const { card, access, requests } = contract;
  const { timeoutSeconds, invokePath } = options;
  // A capability list has no task lookup.
  const interfaces =
    card.dialect === 'capability-list'
      ? []
      : await tryInterfaces(card, access, timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS);
  const trial = { ...contract, interfaces, invokePath, seconds: timeoutSeconds ?? DEFAULT_REQUEST_SECONDS };
  const skills = requests
    ? await (await import('./requests/index.js')).trySkills(requests, trial)
    : untestedSkills(card);
  return [...interfaces.flatMap(({ results }) => results), ...skills];
}
