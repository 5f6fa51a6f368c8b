// The guard's four promises, over sequences of pull requests. One that passes is merged, and so is one that is mended.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAll } from '../../src/core/check-all.js';
import { addDays } from '../../src/util/dates.js';
import { json, TODAY } from '../support/cards.js';
import { inSource, unread } from '../unread/source-card.js';
import {
  announcesBreak,
  cardOf,
  EDITS,
  editsOf,
  firstAgent,
  followSteps,
  isRetired,
  moveVersion,
  unwaivedBreaks,
  VERSION_MOVES,
  withEdits,
} from './agent-model.js';

const rarely = (value, usual = undefined) =>
  fc.oneof({ weight: 7, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: value });

const pullRequest = fc.record({
  days: fc.nat(60),
  edits: editsOf(Object.keys(EDITS)),
  move: fc.constantFrom('keep', 'keep', 'patch', 'minor', 'major', ...Object.keys(VERSION_MOVES)),
  title: fc.constantFrom('tidy up', 'fix: it', 'feat: it', 'feat!: it'),
  inCode: fc.boolean(),
  hidden: rarely(fc.constantFrom('skills', 'capabilities', 'defaultInputModes', 'securitySchemes')),
  broken: rarely(fc.constant(true)),
  deleted: rarely(fc.constant(true)),
  /** Which of the failing findings get a waiver. */
  waives: fc.constantFrom('none', 'none', 'first offered', 'all offered', 'the errors'),
});

const history = fc.record({
  version: fc.constantFrom('1.4.2', '1.4.2', '1.4.2', '1.4.2.1', undefined),
  versioning: fc.constantFrom('semver', 'release'),
  rules: rarely(
    fc.constantFrom({ 'version-lowered': 'off' }, { 'invalid-json': 'warning' }, { 'missing-field': 'off' }),
    {},
  ),
  pulls: fc.array(pullRequest, { minLength: 1, maxLength: 8 }),
});

function loaded(agent) {
  if (!agent) return undefined;
  const card = cardOf(agent);
  if (agent.broken) return { path: 'agent.json', text: json(card).slice(0, -2) };
  if (agent.hidden) return inSource({ ...card, [agent.hidden]: unread('load()') });
  return agent.inCode ? inSource(card) : { path: 'agent.json', text: json(card) };
}

function chosenWaivers({ cards: [card] }, waives) {
  const errors = card.problems.filter(({ severity }) => severity === 'error');
  const named = {
    none: [],
    'first offered': card.waivable.slice(0, 1),
    'all offered': card.waivable,
    'the errors': errors,
  };
  // A waived unread part is the one way out of the guard's sight, and the promises end there.
  return named[waives].flatMap(({ rule, subject }) =>
    rule === 'card-no-longer-readable' ? [] : { rule, subject, reason: 'r' },
  );
}

/** Every check that a history brings about, with all that the promises ask of it. */
function* checksOf({ version, versioning, rules, pulls }) {
  let base = firstAgent(version);
  let [released, waivedSince, today] = [base, [], TODAY];
  for (const { days, edits, move, title, waives, deleted, ...form } of pulls) {
    today = addDays(today, days);
    const run = (pull, waivers) => {
      const isRelease =
        versioning === 'release' && base.version && pull.head?.version && base.version !== pull.head.version;
      const release = isRelease
        ? { ref: 'v', card: loaded(released), waivers: [...waivedSince, ...waivers] }
        : undefined;
      const input = { base: loaded(base), head: loaded(pull.head), release };
      const report = checkAll([input], { today, title: pull.title, config: { versioning, rules, waivers } });
      return { ...pull, base, released: isRelease && released, waivers, waivedSince, today, versioning, report };
    };
    const head = deleted
      ? undefined
      : { ...withEdits(base, edits, today), ...form, version: moveVersion(base.version, move) };
    const waivers = chosenWaivers(run({ head, title }, []).report, waives);
    let last = { ...run({ head, title }, waivers), rounds: 0 };
    yield last;
    // What cannot be read hides the rest, so mending that is a round of its own.
    for (let rounds = 0; !last.report.passed && rounds < 3; ) {
      const hid = last.head?.broken || last.head?.hidden;
      rounds += hid ? 0.5 : 1;
      last = { ...run(followSteps(last.report.cards[0].toPass, base, last), waivers), rounds, mustPass: !hid };
      yield last;
    }
    if (!last.head || !last.report.passed) return;
    [released, waivedSince] =
      last.head.version === base.version ? [released, [...waivedSince, ...waivers]] : [last.head, []];
    base = last.head;
  }
}

const checks = fc.sample(history, { seed: 12, numRuns: 150 }).flatMap((one) => [...checksOf(one)]);
const passed = checks.filter(({ report }) => report.passed);

/** Fails with the first check that breaks a promise, or when too few put it to the test. */
function expectOf(some, holds) {
  const [{ report, ...failure } = {}] = some.filter((check) => !holds(check));
  expect(
    report &&
      JSON.stringify({
        ...failure,
        steps: report.cards[0].toPass,
        errors: report.cards[0].problems.map(({ message }) => message),
      }),
  ).toBeUndefined();
  expect(some.length).toBeGreaterThan(5);
}

test('a break never passes without its bump, its declared level or its waiver', () => {
  const breaking = passed.filter(({ base, head, waivers }) => head && unwaivedBreaks(base, head, waivers).length > 0);
  expectOf(
    breaking,
    ({ base, head, title, versioning, released }) =>
      released ||
      announcesBreak(base.version, head.version, versioning) ||
      (versioning === 'release' && title.includes('!')),
  );
});

test('a release answers for every break since the one before', () => {
  const releases = passed.filter(
    ({ released, head, waivers, waivedSince }) =>
      released && unwaivedBreaks(released, head, [...waivedSince, ...waivers]).length > 0,
  );
  expectOf(releases, ({ released, head }) => announcesBreak(released.version, head.version, 'release'));
});

test('a skill goes only after its sunset, and a card only once it is retired, unless that is waived', () => {
  const unwaived = passed.filter(({ waivers }) => waivers.length === 0);
  const gone = ({ base, head }) => base.skills.filter(({ id }) => !head?.skills.some((skill) => skill.id === id));
  expectOf(
    unwaived.filter((check) => gone(check).length > 0),
    (check) =>
      check.head ? gone(check).every(({ sunset }) => sunset <= check.today) : isRetired(check.base, check.today),
  );
});

test('what changed and could not be read blocks', () => {
  const promised = ({ hidden }, { flags }) => hidden && (hidden !== 'capabilities' || flags.length > 0);
  expectOf(
    checks.filter(({ base, head }) => head && (head.broken || (promised(head, base) && head.hidden !== base.hidden))),
    ({ report }) => !report.passed,
  );
});

test('there is always a way out: what "To pass" describes passes', () => {
  expectOf(
    checks.filter(({ mustPass }) => mustPass),
    ({ report }) => report.passed,
  );
});

test('a run names one version to set', () => {
  const named = ({ report }) => {
    const { problems, toPass } = report.cards[0];
    const sentences = [
      ...problems.flatMap(({ message, fix }) => [message, fix]),
      ...toPass.map(({ text }) => text),
    ].join('\n');
    return new Set(
      Array.from(
        sentences.matchAll(/(?:needs `|forward, to `|version"?(?:: |=)")([\d.]+)|`([\d.]+)` is enough/g),
        (found) => found[1] ?? found[2],
      ),
    );
  };
  expectOf(
    checks.filter((check) => named(check).size > 0),
    (check) => named(check).size === 1,
  );
});
