// Holds the Action's requests, and the replies of the tests' loopback GitHub, to GitHub's OpenAPI description.
// Usage: node scripts/check-openapi.mjs api.github.com.json (from generated/ in the npm package @octokit/openapi)
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

register('../bench/support-loader.mjs', import.meta.url);
const { removeTempDirs } = await import('../test/support/git-repo.js');
const { broken, CARD, CONFIG, card, skill } = await import('../test/support/github-cards.js');
const { closeProjects, createProject, workflowRunEvent } = await import('../test/support/github-project.js');
const { issueRoutes, runOnDay } = await import('../test/support/github-issues.js');
const { routes } = await import('../test/support/github-routes.js');

/** Takes the Action through every endpoint, and every form of review comment. */
async function recordCheckRequests() {
  const { github, open, run, commitOn } = await createProject({ [CARD]: card() });
  const pull = open({ [CARD]: card({ capabilities: {} }) });
  for (let i = 0; i < 101; i++) pull.comment('reviewer', 'Looks fine');
  await pull.check();
  pull.comment(github.login, pull.comments.at(-1).body);
  pull.reply(pull.reviewComments[0], 'We meant this');
  const marked = card().skills.with(0, skill('refund', { deprecated: true }));
  for (const next of [broken({ version: '1.5.0' }), card({ skills: marked }), card({ skills: [skill('refund')] })]) {
    pull.push({ [CARD]: next });
    await pull.check();
  }
  github.fault = ({ path }) => path === '/graphql' && 404;
  github.login = 'maintainer';
  await pull.check();

  commitOn('main', { [CONFIG]: { versioning: 'release' } });
  pull.refresh();
  await run(workflowRunEvent(pull));
  await run(pull.enqueue());
  await run(pull.land());
  return github.requests;
}

/** Takes the scheduled run's issue from its opening through a double, a comment and a reopening to its closing. */
async function recordIssueRequests() {
  const retiring = card({ skills: [skill('refund', { deprecated: true, sunset: '2027-03-01' })] });
  const project = await createProject({ [CARD]: retiring }, { moreRoutes: issueRoutes });
  const { github } = project;
  await runOnDay(project, '2027-02-20');
  const [issue] = github.issues;
  github.openIssue(github.login, { body: issue.body });
  issue.state = 'closed';
  // A comment whose reply is lost is looked for before it is sent again.
  github.fault = ({ method, path }) =>
    method === 'POST' && path.endsWith('/comments') && { status: 502, takesEffect: true };
  await runOnDay(project, '2027-03-01');
  github.fault = undefined;
  project.commitOn('main', { [CARD]: card({ skills: [skill('refund', { deprecated: true, sunset: '2027-03-05' })] }) });
  await runOnDay(project, '2027-03-02');
  project.commitOn('main', { [CARD]: card() });
  await runOnDay(project, '2027-03-03');
  return github.requests.filter(({ status }) => status !== 502);
}

const description = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const resolved = (node) =>
  node?.$ref ? node.$ref.split('/').reduce((at, key) => (key === '#' ? at : at[key]), description) : node;

/** The loopback sends only the fields that matter here, so a reply may be `partial`. Nothing may hold an unknown one. */
function strict(node, partial) {
  const { properties, items, oneOf, anyOf, nullable, required, type, format, enum: values } = resolved(node);
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, strict(field, partial)]);
  const schema = {
    type,
    format,
    enum: values,
    required: partial ? undefined : required,
    items: items && strict(items, partial),
    anyOf: (oneOf ?? anyOf)?.map((choice) => strict(choice, partial)),
    ...(fields.length > 0 && { properties: Object.fromEntries(fields), additionalProperties: false }),
  };
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

const ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false }));

function schemaFaults(what, { content } = {}, value, partial) {
  const schema = content?.['application/json']?.schema;
  if (!schema || value === undefined)
    return Boolean(schema) === (value !== undefined) ? [] : [`${what}: wrong to have or lack a body`];
  const validate = ajv.compile(strict(schema, partial));
  return validate(value) ? [] : [`${what}: ${JSON.stringify(validate.errors[0])}`];
}

function templateOf({ method, path }) {
  const fits = (template) =>
    description.paths[template][method.toLowerCase()] &&
    new RegExp(`^${template.replace('/repos/{owner}/{repo}', '').replace(/{\w+}/g, '[^/]+')}$`).test(path);
  return Object.keys(description.paths).find(
    (template) => /^\/(repos\/{owner}|user$)/.test(template) && fits(template),
  );
}

function faultsOf({ url, sent, status, reply }, { parameters = [], requestBody, responses }) {
  const known = parameters.map((parameter) => resolved(parameter).name);
  const unknown = [...new URL(url, 'http://127.0.0.1').searchParams.keys()].filter((name) => !known.includes(name));
  return [
    ...unknown.map((name) => `request: unknown parameter ${name}`),
    ...schemaFaults('request', requestBody, sent, false),
    ...(responses[status]
      ? schemaFaults(`reply ${status}`, resolved(responses[status]), reply, true)
      : [`reply: unknown status ${status}`]),
  ];
}

const recorded = await Promise.all([recordCheckRequests(), recordIssueRequests()]).finally(() =>
  closeProjects().then(removeTempDirs),
);
const requests = recorded.flat().filter(({ path }) => path !== '/graphql');
const served = Object.keys({ ...routes(), ...issueRoutes({}) });
const faults = new Set();
const unused = new Set(served);
for (const request of requests) {
  const template = templateOf(request);
  const route = `${request.method} ${template?.replace('/repos/{owner}/{repo}', '').replace(/{\w+}/g, '*') ?? request.path}`;
  const found = template ? faultsOf(request, description.paths[template][request.method.toLowerCase()]) : ['unknown'];
  for (const fault of found) faults.add(`${route}: ${fault}`);
  unused.delete(route);
}
for (const route of unused) faults.add(`${route}: never requested`);
console.log([...faults, `${requests.length} requests to ${served.length} routes, ${faults.size} faults`].join('\n'));
process.exitCode = faults.size > 0 ? 1 : 0;
