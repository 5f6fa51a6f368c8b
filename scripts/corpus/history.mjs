// Every real card equals itself, and every step of its history gets a report that says what broke and what to do.
import { checkCard } from '../../dist/library/index.js';
import { conclude, histories } from '../shared-cards.mjs';

const today = '2027-01-15';

function selfFault({ name, text }) {
  const { changes, passed } = checkCard({ base: text, head: text, today });
  return changes.length > 0 || !passed ? `${name} differs from itself, or fails unchanged` : undefined;
}

function stepFault(base, head) {
  const { changes, passed, toPass } = checkCard({ base: base.text, head: head.text, today });
  if (changes.some(({ bump, breaks }) => bump === 'major' && !breaks)) return `${head.name} does not say who breaks`;
  return passed === (toPass.length === 0) ? undefined : `${head.name} does not say how to pass`;
}

conclude(
  histories().flatMap((versions) => [
    ...versions.map(selfFault),
    ...versions.slice(1).map((head, index) => stepFault(versions[index], head)),
  ]),
);
