// Issues on the loopback GitHub, and the scheduled run that keeps one. Give `issueRoutes` to `createProject`.
import { bodyFault, refusal } from './github-routes.js';

export function issueRoutes(github) {
  const comments = new Map();
  const issueAt = (number) => github.issues.find((issue) => issue.number === Number(number));
  const onIssue = (handler) => (number, sent) => issueAt(number) && handler(issueAt(number), sent);

  Object.assign(github, {
    issues: [],
    commentsOn: ({ number }) => comments.get(number),
    openIssue(login, fields) {
      // Pull requests take the low numbers.
      const issue = github.authored(login, { number: 100 + comments.size, state: 'open', ...fields });
      comments.set(issue.number, []);
      github.issues.push(issue);
      return issue;
    },
  });

  function list(_, __, query) {
    const [state, creator] = [query.get('state') ?? 'open', query.get('creator')];
    const fits = (issue) => [issue.state, 'all'].includes(state) && (!creator || issue.user.login === creator);
    return [200, github.issues.filter(fits).reverse()];
  }

  function comment({ number }, { body }) {
    const added = github.authored(github.login, { body });
    comments.get(number).push(added);
    return [201, added];
  }

  return {
    'GET /issues': list,
    'POST /issues': (_, sent) =>
      sent.title ? (bodyFault(sent) ?? [201, github.openIssue(github.login, sent)]) : refusal(422, 'Invalid request'),
    'PATCH /issues/*': onIssue((issue, sent) => bodyFault(sent) ?? [200, Object.assign(issue, sent)]),
    'GET /issues/*/comments': onIssue(({ number }) => [200, comments.get(number)]),
    'POST /issues/*/comments': onIssue((issue, sent) => bodyFault(sent) ?? comment(issue, sent)),
  };
}

/** Runs the Action on the tip of `main`, with its clock set to a day. */
export function runOnDay({ repo, run }, day, { name = 'schedule', env = {}, ...step } = {}) {
  const event = { name, sha: repo.sha('main'), payload: { repository: { default_branch: 'main' } } };
  return run(event, { ...step, clock: { day }, env: { GITHUB_REF: 'refs/heads/main', ...env } });
}
