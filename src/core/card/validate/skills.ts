import { nearest } from '../../../util/nearest.js';
import { quote } from '../../../util/quote.js';
import { likeness, wordsOf } from '../../../util/words.js';
import { problemRules } from '../../rules/define.js';
import type { FoundProblem } from '../../rules/findings.js';
import type { Card, Skill } from '../model.js';
import { mediaType } from '../read/modes.js';

export const rules = problemRules({
  'duplicate-skill-id': {
    level: 'error',
    why: 'Two skills have one id, so a client cannot tell which it gets.',
    fix: 'Give each skill its own id.',
    example: 'A skill is copied and its id is left as it was.',
  },
  'unknown-successor': {
    level: 'error',
    why: "A skill's `replacedBy`, or its tag `replaced-by:ID`, names no other skill of the card, so its callers have nowhere to go.",
    fix: 'Name a skill that the card offers, or remove the marker.',
    example: '`"replacedBy": "refund-v2"` in a card with no such skill.',
  },
  'vague-description': {
    level: 'warning',
    why: "A skill's description is missing or says too little. Routers choose skills by their descriptions.",
    fix: 'Say what the skill takes and what it does.',
    example: '`"description": "Does stuff"`.',
  },
  'skills-overlap': {
    level: 'warning',
    why: 'Two skills are described in nearly the same words, so a router cannot choose between them.',
    fix: 'Say in each description what sets it apart, or merge the skills.',
    example: 'Two skills that both read "Answers questions about an order".',
  },
  'skill-id-style': {
    level: 'warning',
    why: 'A skill id is not kebab-case. In a capability list, snake_case is fine too.',
    fix: 'Choose such an id before the skill is published. Leave a published id alone: changing it breaks its callers.',
    example: '`"id": "Create Invoice"`.',
  },
  'mode-not-media-type': {
    level: 'warning',
    why: 'A mode is not a media type, so clients that negotiate by media type will not match it.',
    fix: 'Write it as `type/subtype`.',
    example: '`text` in place of `text/plain`.',
  },
});

const FILLER = wordsOf(
  'a an and agent all any anything can default description do does everything for general generic goes handles helps here is it of other placeholder skill some something stuff tasks tbd test that the things this to todo various with',
);
/** Past this many skills only equal descriptions are looked for, which keeps the work linear. */
const MOST_COMPARED_IN_PAIRS = 100;

function vagueness({ id, description, path }: Skill, words: Set<string>): FoundProblem | undefined {
  if (words.size >= 3) for (const word of words) if (!FILLER.has(word)) return undefined;
  return {
    rule: rules['vague-description'],
    subject: id,
    skill: id,
    message: description?.value
      ? `Skill ${quote(id)} is described only as ${quote(description.value)}, too little for a router to choose it by`
      : `Skill ${quote(id)} has no description for a router to choose it by`,
    fix: `Say what ${quote(id)} takes and what it does`,
    at: description?.path ?? path,
  };
}

function* descriptionProblems({ skills, dialect }: Card): Iterable<FoundProblem> {
  const earlier = new Map<string, { id: string; words: Set<string> }>();
  const descriptionOptional = dialect === 'a2a-0.1' || dialect === 'capability-list';
  for (const skill of skills.values()) {
    const words = wordsOf(skill.description?.value ?? '');
    const vague = vagueness(skill, words);
    if (vague && (skill.description || descriptionOptional)) yield vague;
    // A successor is meant to resemble the skill that it replaces.
    if (vague || skill.lifecycle.deprecated) continue;

    const key = [...words].join(' ');
    const candidates = skills.size <= MOST_COMPARED_IN_PAIRS ? [...earlier.values()] : [];
    const twin = earlier.get(key) ?? candidates.find((other) => likeness(words, other.words) >= 0.85);
    if (!earlier.has(key)) earlier.set(key, { id: skill.id, words });
    if (!twin) continue;
    yield {
      rule: rules['skills-overlap'],
      subject: [twin.id, skill.id].sort().join(' '),
      skill: skill.id,
      message: `Skills ${quote(twin.id)} and ${quote(skill.id)} overlap: they are described in nearly the same words`,
      fix: 'Say in each description what sets it apart',
      at: skill.description?.path ?? skill.path,
    };
  }
}

function* modeProblems(card: Card): Iterable<FoundProblem> {
  const seen = new Set<string>();
  for (const { modes } of [card, ...card.skills.values()]) {
    if (!modes.input && !modes.output) continue;
    for (const { value, path } of [...(modes.input?.value.values() ?? []), ...(modes.output?.value.values() ?? [])]) {
      if (seen.has(value) || /^\s*[\w*.+-]+\/[\w*.+-]+\s*(?:;|$)/.test(value)) continue;
      seen.add(value);
      const meant = mediaType(value);
      yield {
        rule: rules['mode-not-media-type'],
        subject: value,
        message: `The mode ${quote(value)} is not a media type`,
        fix: meant.includes('/') ? `Write it as ${quote(meant)}` : 'Write it as `type/subtype`',
        at: path,
      };
    }
  }
}

function* successorProblems({ skills }: Card): Iterable<FoundProblem> {
  for (const { id, lifecycle } of skills.values()) {
    for (const { id: successor, path: at } of lifecycle.replacedByMarkers) {
      if (successor !== id && skills.has(successor)) continue;
      const others = skills.size <= MOST_COMPARED_IN_PAIRS ? [...skills.keys()].filter((other) => other !== id) : [];
      const slip = nearest(successor, others);
      const named = successor === id ? 'itself' : `${quote(successor)}, which is no skill of the card`;
      yield {
        rule: rules['unknown-successor'],
        subject: `${id} ${successor}`,
        skill: id,
        message: `Skill ${quote(id)} is said to be replaced by ${named}`,
        fix: slip
          ? `Name ${quote(slip)} as the successor of ${quote(id)}`
          : `Name another skill of the card as the successor of ${quote(id)}, or remove the marker`,
        at,
      };
    }
  }
}

export function* skillProblems(card: Card): Iterable<FoundProblem> {
  for (const { value: id, path: at } of card.repeatedSkills) {
    const message = `Duplicate skill id ${quote(id)}: a client cannot tell which skill it gets`;
    yield {
      rule: rules['duplicate-skill-id'],
      subject: id,
      skill: id,
      message,
      fix: `Give the second ${quote(id)} its own id`,
      at,
    };
  }
  for (const { id, idPath } of card.skills.values()) {
    const style = idPath?.[0] === 'capabilities' ? /^[a-z\d]+(?:[-_][a-z\d]+)*$/ : /^[a-z\d]+(?:-[a-z\d]+)*$/;
    if (!idPath || (id.length < 1000 && style.test(id))) continue;
    yield {
      rule: rules['skill-id-style'],
      subject: id,
      skill: id,
      message: `The skill id ${quote(id)} is not kebab-case`,
      fix: 'Rename it only if it is not published yet',
      at: idPath,
    };
  }
  yield* successorProblems(card);
  yield* descriptionProblems(card);
  yield* modeProblems(card);
}
