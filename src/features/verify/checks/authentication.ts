// Is a caller with no credentials treated as the card says?
import type { SecurityRequirement } from '../../../core/card/model.js';
import { type CheckResult, resultsFor } from '../results.js';
import type { Answer } from '../wire/types.js';
import { isAnswered } from './answering.js';
import type { Trial } from './index.js';

const shutsOutAnonymous = (requirements: SecurityRequirement[] = []): boolean =>
  requirements.length > 0 && requirements.every(({ needs }) => needs.size > 0);

function enforced({ target, card, access }: Trial, answer: Answer): CheckResult {
  const place = {
    ...target,
    at: card.authentication.path,
    severity: access.started ? ('warning' as const) : undefined,
  };
  const { confirmed, contradicted, unsure } = resultsFor('authentication-not-enforced', place);
  if (answer.meaning === 'refused') return confirmed(`${target.name} refuses a task lookup without credentials`);
  if (!isAnswered(answer)) return unsure(`asked without credentials, ${target.name} ${answer.said}`);
  const unless = access.started ? ', unless a gateway does so in the deployment' : '';
  return contradicted(
    `${target.name} answers a task lookup without credentials, though the card requires some`,
    `Check credentials in front of the interface, and answer 401 without them${unless}`,
  );
}

function open({ target, card }: Trial, answer: Answer): CheckResult {
  const { schemes, path: at } = card.authentication;
  const { confirmed, contradicted, unsure } = resultsFor('authentication-undeclared', { ...target, at });
  const told = `asked without credentials, ${target.name} ${answer.said}`;
  if (isAnswered(answer)) return confirmed(`${target.name} needs no credentials, as the card says`);
  if (answer.meaning !== 'refused') return unsure(told);
  if ([...card.skills.values()].some(({ requirements }) => shutsOutAnonymous(requirements?.value))) {
    return unsure(`${told}, and the card requires credentials only for skills`);
  }
  const declare = schemes.length > 0 ? 'Require the scheme' : 'Declare the scheme in `securitySchemes`, and require it';
  const key = card.dialect === 'a2a-1.0' ? '`securityRequirements`' : '`security`';
  return contradicted(`${told}, though the card requires none`, `${declare} in ${key}`);
}

/** `answer` is that to a task lookup with no headers. */
export const authentication = (trial: Trial, answer: Answer): CheckResult =>
  (shutsOutAnonymous(trial.card.authentication.requirements) ? enforced : open)(trial, answer);
