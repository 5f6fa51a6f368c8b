// `changelog` and `resolve` over long histories.
import assert from 'node:assert/strict';
import { range } from '../cards.mjs';
import { printRatio } from '../measure.mjs';
import { command, commit, measure, withRepositories } from '../repositories.mjs';

/** Each version rewords a skill or moves a bound in its schema, and every tenth swaps a skill with no major bump. */
function cardAt(name, count) {
  const skill = (id, at) => ({
    id,
    name: `Task ${at}`,
    description: `Carries out task ${at} for the caller${at === 0 ? `, in its edition ${count >> 1}` : ''}.`,
    tags: ['tasks'],
    inputSchema: {
      type: 'object',
      properties: { order: { type: 'string' }, amount: { type: 'number', maximum: at === 1 ? (count + 1) >> 1 : 100 } },
      required: ['order'],
    },
  });
  return {
    name,
    description: 'An agent with a long history.',
    version: `1.${count}.0`,
    protocolVersion: '0.3.0',
    url: 'https://agents.shop.internal/a2a',
    capabilities: { streaming: true },
    defaultInputModes: ['application/json'],
    defaultOutputModes: ['application/json'],
    skills: ['quote', 'order', 'track', 'cancel', `offer-${Math.floor(count / 10)}`].map(skill),
  };
}

/** One commit for each version. The cards take turns, and each moves every 100 versions. */
const commitsOf = (versions, cards) =>
  range(versions, (at) => {
    const [name, count] = [`agent-${at % cards}`, Math.floor(at / cards)];
    const path = `${name}/${Math.floor(count / 100)}/agent-card.json`;
    return commit('main', at, [
      [name, null],
      [path, JSON.stringify(cardAt(name, count), null, 2)],
    ]);
  });

const pythonCard = (count) => `from a2a.types import AgentCapabilities, AgentCard, AgentSkill
card = AgentCard(
    name="agent", description="An agent", url="https://agents.shop.internal/a2a", version="1.${count}.0",
    capabilities=AgentCapabilities(), default_input_modes=["text/plain"], default_output_modes=["text/plain"],
    skills=[AgentSkill(id="quote", name="Quote", description="Gives a price", tags=["sales"])],
)
`;

/** A Python card with 100 versions, among commits that each change another module. */
const sourceCommitsOf = (length) =>
  range(length, (at) => {
    const count = at / (length / 100);
    const file = Number.isInteger(count) ? ['card.py', pythonCard(count)] : [`app/m${at % 500}.py`, `LIMIT = ${at}\n`];
    return commit('main', at, [file]);
  });

const prints = (expected) => (output) => assert.ok(output.includes(expected), `"${expected}" was not printed`);

export default () =>
  withRepositories(async (create) => {
    const [short, long, wide] = [commitsOf(1000, 1), commitsOf(10_000, 1), commitsOf(10_000, 100)].map((commits) =>
      create('main', commits),
    );
    const query = (cwd) => command(cwd, ['resolve', 'agent-0', '--skill', 'offer-0'], prints('@1.9.0'));
    const inSource = (length) =>
      command(create('main', sourceCommitsOf(length)), ['changelog'], prints('100 releases'));
    const commands = {
      source: inSource(100),
      busySource: inSource(10_000),
      changelog: command(short, ['changelog'], prints('1000 releases, 99 broke')),
      longChangelog: command(long, ['changelog'], prints('10000 releases, 999 broke')),
      resolve: query(short),
      longResolve: query(long),
      wideResolve: query(wide),
    };
    const { times, memory } = await measure(commands, 5);
    const printGrowth = (label, large, small) => {
      printRatio(label, times[large], times[small], { atMost: 12 });
      printRatio('  and its memory', memory[large], memory[small], { atMost: 12, unit: 'MB' });
    };
    printRatio('changelog of 1,000 versions / node -e 0', times.changelog, times.bare, { atMost: 100 });
    printGrowth('changelog of 10,000 versions / of 1,000', 'longChangelog', 'changelog');
    printRatio('changelog of 100 versions in Python / node -e 0', times.source, times.bare);
    printRatio('the same among 9,900 other commits / alone', times.busySource, times.source);
    printRatio('resolve over 1,000 versions / node -e 0', times.resolve, times.bare);
    printGrowth('resolve over 10,000 versions / over 1,000', 'longResolve', 'resolve');
    printGrowth('resolve over 100 cards of 100 versions / over 1,000', 'wideResolve', 'resolve');
  });
