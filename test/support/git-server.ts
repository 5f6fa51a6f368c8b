// Real git over loopback HTTP, as strict about the token as GitHub is.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { GIT_ENV } from './git-repo.js';

export const TOKEN = ['ghs', 'loopback0123456789abcdefghijklmnopqr'].join('_');

export const basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');

/** Resolves to the size of the reply. */
async function uploadPack(repo, request, response) {
  const settings = ['-c', 'uploadpack.allowFilter=true', '-c', 'uploadpack.allowAnySHA1InWant=true'];
  const { 'git-protocol': protocol = '', 'content-encoding': encoding } = request.headers;
  const advertises = request.method === 'GET';
  const options = ['--stateless-rpc', ...(advertises ? ['--advertise-refs'] : [])];
  const git = spawn('git', [...settings, 'upload-pack', ...options, join(repo.dir, '.git')], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: { ...GIT_ENV, GIT_PROTOCOL: protocol },
  });
  (encoding === 'gzip' ? request.pipe(createGunzip()) : request).pipe(git.stdin).on('error', () => {});
  const output = await buffer(git.stdout);
  response.setHeader('content-type', `application/x-git-upload-pack-${advertises ? 'advertisement' : 'result'}`);
  if (advertises && !protocol.includes('version=2')) response.write('001e# service=git-upload-pack\n0000');
  response.end(output);
  return output.length;
}

/**
 * Serves `repo` as the private repository `repository`; `token: null` makes it public.
 * `serverUrl` is GITHUB_SERVER_URL. Set `fault` to a function of the request that returns a status, 'hang' or nothing.
 */
export async function serveGit(repo, { token = TOKEN, repository = 'acme/agents', prefix = '' } = {}) {
  const http = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const authorization = request.headersDistinct.authorization ?? [];
    const seen = { method: request.method, url: request.url, authorization, bytes: 0 };
    served.requests.push(seen);
    const fault = served.fault?.(seen);
    const [, name] = /^(.*?)(?:\.git)?(?:\/info\/refs|\/git-upload-pack)$/.exec(pathname) ?? [];
    const given = authorization[0]?.replace(/^basic /i, '');
    if (fault === 'hang') return;
    if (fault) response.writeHead(fault).end();
    else if (authorization.length > 1) response.writeHead(400).end('Duplicate header: "Authorization"');
    else if (token && given !== basicCredentials(token))
      response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    else if (name !== `${prefix}/${repository}`) response.writeHead(404).end('Repository not found.');
    else seen.bytes = await uploadPack(repo, request, response);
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
