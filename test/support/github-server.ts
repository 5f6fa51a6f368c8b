// GitHub's API on loopback: paging, authors, a token's rights, and faults on demand.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { TOKEN } from './git-server.js';
import { followPush, refusal, routes } from './github-routes.js';

const WORKFLOW_BOT = 'github-actions[bot]';
const REPOSITORY_ID = 4217;
const FORBIDDEN = refusal(403, 'Resource not accessible by integration');

/**
 * `enterprise` serves under /api/v3. Set `login` to whoever the token is, and `readOnly` for a fork's token.
 * Set `fault` to a function of the request that returns nothing, a status, 'hang', 'reset', 'cut' (half a body) or
 * `{ status, headers, message, errors, takesEffect }`. `moreRoutes(github, repo)` returns routes that come before the
 * usual ones; a handler gets the path's `*`, the body and the query, and may return nothing to pass the request on.
 */
export async function serveGitHub(repo, { repository = 'acme/agents', enterprise = false, moreRoutes } = {}) {
  const [rest, graphql] = enterprise ? ['/api/v3', '/api/graphql'] : ['', '/graphql'];
  let lastId = 3_000_000_000;

  function page(items, path, query) {
    const size = Math.min(Number(query.get('per_page') ?? 30), 100);
    const number = Number(query.get('page') ?? 1);
    const nextQuery = new URLSearchParams({ ...Object.fromEntries(query), per_page: size, page: number + 1 });
    const next = `<${github.apiUrl}/repositories/${REPOSITORY_ID}${path}?${nextQuery}>; rel="next"`;
    return [200, items.slice((number - 1) * size, number * size), number * size < items.length ? { link: next } : {}];
  }

  function answer({ method, url, path, sent, headers }) {
    const { pathname, searchParams } = new URL(url, github.apiUrl);
    if (!headers['user-agent']) return refusal(403, 'Request forbidden by administrative rules');
    if (!new RegExp(`^(token|bearer) ${TOKEN}$`, 'i').test(headers.authorization))
      return refusal(401, 'Bad credentials');
    if (method === 'POST' && pathname === graphql && /^query\s*{\s*viewer\s*{\s*login\s*}\s*}$/.test(sent.query))
      return [200, { data: { viewer: { login: github.login } } }];
    if (method === 'GET' && pathname === `${rest}/user`)
      return github.login.endsWith('[bot]') ? FORBIDDEN : [200, { login: github.login }];
    for (const [route, handler] of handlers) {
      const [matched, parameter] = new RegExp(`^${route.replace('*', '([^/]+)')}$`).exec(`${method} ${path}`) ?? [];
      if (!matched || path === pathname) continue;
      if (method !== 'GET' && github.readOnly) return FORBIDDEN;
      const answered = handler(parameter, sent, searchParams);
      if (!answered) continue;
      const [status, reply] = answered;
      return Array.isArray(reply) ? page(reply, path, searchParams) : [status, reply];
    }
    return refusal(404, 'Not Found');
  }

  const http = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await text(request);
    const path = url
      .split('?')[0]
      .replace(new RegExp(`^${rest}/(repos/${repository}|repositories/${REPOSITORY_ID})`), '');
    const seen = { method, url, path, headers, sent: body ? JSON.parse(body) : undefined };
    github.requests.push(seen);
    const given = await github.fault?.(seen);
    const fault = typeof given === 'number' ? { status: given } : given;
    if (fault === 'hang') return;
    if (fault === 'reset') return request.socket.destroy();
    if (fault?.takesEffect) answer(seen);
    const [status, reply, extra] = fault?.status
      ? [...refusal(fault.status, fault.message ?? 'Server Error', fault.errors), fault.headers]
      : answer(seen);
    const json = JSON.stringify(reply);
    Object.assign(seen, { status, reply: json && JSON.parse(json) });
    response.writeHead(status, { ...(json && { 'content-type': 'application/json; charset=utf-8' }), ...extra });
    if (fault === 'cut') response.write(json.slice(0, 10), () => request.socket.destroy());
    else response.end(json);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${http.address().port}`;
  const github = {
    apiUrl: origin + rest,
    graphqlUrl: origin + graphql,
    login: WORKFLOW_BOT,
    readOnly: false,
    fault: undefined,
    requests: [],
    pulls: new Map(),
    authored: (login, fields) => ({
      id: ++lastId,
      user: { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' },
      ...fields,
    }),
    /** Opens or updates a pull request, from the result of `pullRequest(repo)` and any `title` or `body`. */
    setPull(fields) {
      const fresh = { title: 'Change the agent', body: null, comments: [], reviewComments: [] };
      const pull = Object.assign(github.pulls.get(fields.number) ?? fresh, fields);
      github.pulls.set(pull.number, pull);
      followPush(repo, pull);
      return pull;
    },
    close() {
      http.closeAllConnections();
      return new Promise((resolve) => http.close(resolve));
    },
  };
  const handlers = [moreRoutes?.(github, repo) ?? {}, routes(github, repo)].flatMap(Object.entries);
  return github;
}
