import { isBuiltin } from 'node:module';
import { parse } from 'jsonc-parser';
import { isObject, type Json, valueAt } from '../../../util/json.js';
import { isOwnSource } from '../hints.js';
import type { CodeFiles } from '../types.js';
import { type CodeWorkspace, folderOf, foldersAbove, joinPath, nearestFile } from './loader.js';

const ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json'];
const MAX_PACKAGES = 400;

export const isWellKnownPackage = (module: string): boolean =>
  isBuiltin(module) ||
  /^(?:@a2a-js\/|@mastra\/|(?:express|hono|fastify|next|react|zod|yaml|js-yaml|dotenv|uuid|cors)(?:\/|$))/.test(module);

/** The file that a path without its ending, or with the ending of the built file, stands for. */
export function findScript(files: CodeFiles, path: string): string | undefined {
  const stem = path.replace(/\.[cm]?jsx?$/, '');
  return [
    path,
    ...ENDINGS.map((ending) => stem + ending),
    ...ENDINGS.map((ending) => joinPath(path, `index${ending}`)),
  ].find((one) => files.has(one));
}

async function readJson(workspace: CodeWorkspace, path: string | undefined): Promise<Json | undefined> {
  const text = path === undefined ? undefined : await workspace.text(path);
  try {
    return text === undefined ? undefined : parse(text);
  } catch {
    return undefined;
  }
}

async function aliased(workspace: CodeWorkspace, from: string, module: string): Promise<string[]> {
  const config =
    nearestFile(workspace.files, from, 'tsconfig.json') ?? nearestFile(workspace.files, from, 'jsconfig.json');
  const options = valueAt(await readJson(workspace, config), ['compilerOptions']);
  if (!config || !isObject(options)) return [];
  const base = joinPath(folderOf(config), typeof options.baseUrl === 'string' ? options.baseUrl : '');
  const mapped = Object.entries(isObject(options.paths) ? options.paths : {}).flatMap(([pattern, targets]) => {
    const prefix = pattern.replace(/\*$/, '');
    if (!Array.isArray(targets) || !(pattern.endsWith('*') ? module.startsWith(prefix) : module === pattern)) return [];
    return targets.map((target) => joinPath(base, String(target).split('*').join(module.slice(prefix.length))));
  });
  return options.baseUrl ? [...mapped, joinPath(base, module)] : mapped;
}

async function inWorkspacePackage(workspace: CodeWorkspace, module: string): Promise<string[]> {
  const [, name, inner = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(module) ?? [];
  const manifests = workspace.files.endingWith('package.json').filter(isOwnSource).slice(0, MAX_PACKAGES);
  const contents = await Promise.all(manifests.map((path) => readJson(workspace, path)));
  const position = contents.findIndex((content) => valueAt(content, ['name']) === name);
  if (position < 0) return [];
  const main = valueAt(contents[position], ['main']);
  const entry = inner || (typeof main === 'string' ? main.replace(/^(?:\.\/)?(?:dist|build|lib)\//, '') : '');
  return [`src/${entry}`, entry, 'src']
    .slice(0, inner ? 2 : 3)
    .map((path) => joinPath(folderOf(manifests[position] ?? ''), path));
}

/** A module that is named by an alias, or that is another package of the repository. */
export async function findNamedScript(
  workspace: CodeWorkspace,
  from: string,
  module: string,
): Promise<string | undefined> {
  const first = (paths: string[]) => paths.map((path) => findScript(workspace.files, path)).find(Boolean);
  const rest = /^(?:[@~#$]\/|src\/)(.*)/.exec(module)?.[1];
  const customary =
    rest === undefined
      ? []
      : foldersAbove(from).flatMap((folder) => [joinPath(folder, 'src', rest), joinPath(folder, rest)]);
  return (
    first([...(await aliased(workspace, from, module)), ...customary]) ??
    first(await inWorkspacePackage(workspace, module))
  );
}
