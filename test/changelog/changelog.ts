import { runHere } from '../edit/in-process.js';
import { runCli } from '../support/cli.js';
import { agent } from './agent.js';

export const CONFIG = '.github/agent-card-guard.json';
export const OLD_NAME = '.well-known/agent.json';
export const quiet = (version, more = {}) => agent(version, { streaming: false, ...more });

export const changelog = (repo, ...args) => runCli(['changelog', ...args], { cwd: repo.dir });
export const cardsOf = async (repo, ...args) =>
  (await runHere(['changelog', ...args, '--format', 'json'], { cwd: repo.dir })).json.cards;
export const stepsOf = ({ releases }) => releases.toReversed().flatMap(({ steps }) => steps);

/** Oldest first, with `!` for a release that broke clients unannounced and `↓` for one that went down. */
export const marks = ({ releases }) =>
  releases
    .map(
      ({ version, status, unannounced, lowered }) =>
        `${version ?? status}${unannounced ? '!' : ''}${lowered ? '↓' : ''}`,
    )
    .reverse()
    .join(' ');
export const story = async (repo, ...args) => (await cardsOf(repo, ...args)).map(marks);
