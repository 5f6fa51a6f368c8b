// Is the extended card kept from a caller with no credentials? The JavaScript SDK gives such a caller the public card.
import { loadCard } from '../../../core/card/load.js';
import type { Card } from '../../../core/card/model.js';
import { compare, findChanges } from '../../../core/changes/index.js';
import { sameJson } from '../../../util/json.js';
import { quoteList } from '../../../util/quote.js';
import { type CheckResult, resultsFor } from '../results.js';
import type { Answer } from '../wire/types.js';
import { givesCard } from './capabilities.js';
import type { Trial } from './index.js';

/** What a card tells that the public one does not, among the parts that every version and binding spells alike. */
function revealed(given: Card, known: Card): string | undefined {
  const skills = [...given.skills.keys()].filter((id) => !known.skills.has(id));
  if (skills.length > 0) return `lists ${quoteList(skills)}, unlike the public one`;
  const wording = ({ name, document, skills: all }: Card): string[] =>
    [name, document.description, ...[...given.skills.keys()].map((id) => all.get(id)?.description?.value)].map((text) =>
      String(text ?? ''),
    );
  return sameJson(wording(given), wording(known)) ? undefined : 'describes the agent otherwise than the public one';
}

const cardIn = (answer: Answer | undefined): Card | undefined =>
  answer && givesCard(answer) ? loadCard(JSON.stringify(answer.result), 'the extended card') : undefined;

/** A server that signs as it serves gives a new signature each time. */
const unsigned = (card: Card): Card => ({ ...card, signatures: undefined });

/** `open` answers a caller with no headers, and `own` one with the user's. */
export function extendedCardKept({ target, card }: Trial, open: Answer, own: Answer | undefined): CheckResult {
  const place = { ...target, at: card.flags.get('extendedAgentCard')?.path };
  const { confirmed, contradicted, unsure } = resultsFor('extended-card-public', place);
  const asked = `asked for the extended card without credentials, ${target.name}`;
  if (open.meaning === 'refused') return confirmed(`${target.name} refuses the extended card without credentials`);
  const given = cardIn(open);
  if (!given) return unsure(`${asked} ${open.said}`);

  const withCredentials = cardIn(own);
  const hasOnlyPublicSkills = [...given.skills.keys()].every((id) => card.skills.has(id));
  const isLesser = hasOnlyPublicSkills && withCredentials && revealed(withCredentials, given) !== undefined;
  if (isLesser) return confirmed(`${asked} gives less than with them`);
  const extra = revealed(given, card);
  if (extra)
    return contradicted(`${asked} gives a card that ${extra}`, 'Answer 401 to that request without credentials');
  return findChanges(compare(unsigned(card), unsigned(given), '')).length === 0
    ? confirmed(`${asked} gives only the public card`)
    : unsure(`${asked} gives a card with the public skills, which may differ in other parts`);
}
