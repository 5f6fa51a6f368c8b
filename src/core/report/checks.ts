// What `verify` asked a running agent, and what came of it.
import { joinWords } from '../../util/quote.js';

const LABELS = {
  contradicted: 'Contradicted',
  'could-not-tell': 'Could not tell',
  untried: 'Untried',
  untested: 'Untested',
  confirmed: 'Confirmed',
} as const;

/** `untried` is an interface that was not contacted, and `untested` a skill that got no request. */
export type CheckOutcome = keyof typeof LABELS;

export interface LiveCheck {
  /** The rule that a contradiction is reported under. */
  rule: string;
  subject: string;
  outcome: CheckOutcome;
  /** A whole sentence with no full stop. */
  message: string;
}

interface Checked {
  checks?: LiveCheck[];
}

const OUTCOMES = Object.keys(LABELS) as CheckOutcome[];

const sentenceOf = ({ outcome, message }: LiveCheck): string => `${LABELS[outcome]}: ${message}`;

/** A sentence for each check, the worst first. */
export const checkSentences = ({ checks = [] }: Checked): string[] =>
  OUTCOMES.flatMap((outcome) => checks.filter((check) => check.outcome === outcome).map(sentenceOf));

/** "Checks of the running agent (1 could not tell and 4 confirmed)". */
export function checksTitle({ checks = [] }: Checked): string {
  const counts = OUTCOMES.flatMap((outcome) => {
    const count = checks.filter((check) => check.outcome === outcome).length;
    return count > 0 ? `${count} ${LABELS[outcome].toLowerCase()}` : [];
  });
  return `Checks of the running agent (${joinWords(counts)})`;
}

/** The checks as notes for a code scanner. A contradiction is a finding already. */
export const checkNotes = ({ checks = [] }: Checked, path: string | undefined) =>
  checks
    .filter(({ outcome }) => outcome !== 'contradicted')
    .map((check) => {
      const subject = `${check.outcome} ${check.subject}`;
      return { rule: check.rule, subject, level: 'note' as const, message: sentenceOf(check), path, line: 1 };
    });
