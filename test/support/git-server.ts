// Real git over loopback HTTP, as strict about the token as GitHub is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { GIT_ENV } from './git-repo.js';

export const TOKEN = ['ghs', 'loopback0123456789abcdefghijklmnopqr'].join('_');

export const basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');

function runBackend(repo, pathInfo, query, request, response) {
  const settings = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];
  const backend = spawn('git', [...settings, 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: join(repo.dir, '.git'),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      PATH_INFO: pathInfo,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    },
  });
  request.pipe(backend.stdin).on('error', () => response.destroy());
  const chunks = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  return once(backend, 'close').then(() => {
    const output = Buffer.concat(chunks);
    const split = output.indexOf('\r\n\r\n');
    const lines = output.subarray(0, split).toString().split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(split + 4));
    return output.length;
  });
}

/**
 * Serves `repo` as the private repository `repository`; `token: null` makes it public.
 * `serverUrl` is GITHUB_SERVER_URL. Set `fault` to a function of the request that returns a status, 'hang' or nothing.
 */
export async function serveGit(repo, { token = TOKEN, repository = 'acme/agents', prefix = '' } = {}) {
  const http = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const authorization = request.headersDistinct.authorization ?? [];
    const seen = { method: request.method, url: request.url, authorization, bytes: 0 };
    served.requests.push(seen);
    const fault = served.fault?.(seen);
    const [, name, pathInfo] = /^(.*?)(?:\.git)?(\/info\/refs|\/git-upload-pack)$/.exec(pathname) ?? [];
    const given = authorization[0]?.replace(/^basic /i, '');
    if (fault === 'hang') return;
    if (fault) response.writeHead(fault).end();
    else if (authorization.length > 1) response.writeHead(400).end('Duplicate header: "Authorization"');
    else if (token && given !== basicCredentials(token))
      response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    else if (name !== `${prefix}/${repository}`) response.writeHead(404).end('Repository not found.');
    else seen.bytes = await runBackend(repo, pathInfo, search.slice(1), request, response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const serverUrl = `http://127.0.0.1:${http.address().port}${prefix}`;
  const served = {
    serverUrl,
    repository,
    url: `${serverUrl}/${repository}`,
    token,
    requests: [],
    fault: undefined,
    close() {
      http.closeAllConnections();
      return new Promise((resolve) => http.close(resolve));
    },
  };
  return served;
}
