// Runs of the built Action against the tests' loopback servers, whose own time is counted too.
import assert from 'node:assert/strict';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { node } from './measure.mjs';

const ACTION = fileURLToPath(new URL('../dist/action/index.js', import.meta.url));

register('./support-loader.mjs', import.meta.url);

/** A module of test/support, which can be imported only once the loader is registered. */
export const support = (name) => import(`../test/support/${name}.js`);

const { CHECKOUTS } = await support('git-checkout');
const { pullEvent } = await support('github-project');
const { stepEnvironment } = await support('github-runner');

/** A task that runs the Action on a pull request with no comment yet, and throws unless it commented as `status` says. */
export async function firstRunOn({ git, github }, pull, checkout, status = 1) {
  const workspace = await CHECKOUTS[checkout](git, pull);
  const env = stepEnvironment({ git, github, event: pullEvent(pull), workspace });
  return async () => {
    Object.assign(pull, { comments: [], reviewComments: [] });
    await node([ACTION], { env, status });
    assert.match(pull.comments[0].body, status === 0 ? /^### ✅/ : /\bneeds version\b/);
    assert.equal(pull.reviewComments.length > 0, status === 1);
  };
}
