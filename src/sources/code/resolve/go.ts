import { type CodeWorkspace, folderOf, foldersAbove, joinPath } from './loader.js';

const MAX_MODULES = 200;

export const isWellKnownGoPackage = (path: string): boolean =>
  /^(?:fmt|os|io|log|net|time|sync|sort|flag|path|maps|cmp|bytes|embed|errors|slices|context|strings|strconv|runtime|encoding|crypto)(?:\/|$)|^google\.golang\.org\/|^github\.com\/a2aproject\/a2a-go|trpc-a2a-go/.test(
    path,
  );

export const GO_PREDECLARED =
  /^(?:_|len|cap|copy|min|max|panic|print|println|delete|string|bool|byte|rune|error|any|u?int\d*|float\d+)$/;

async function folderOfPackage(workspace: CodeWorkspace, from: string, path: string): Promise<string | undefined> {
  const manifests = workspace.files.endingWith('go.mod').slice(0, MAX_MODULES);
  const texts = await Promise.all(manifests.map((manifest) => workspace.text(manifest)));
  const above = foldersAbove(from);
  const [owner] = manifests
    .map((manifest, position) => ({
      folder: folderOf(manifest),
      name: /^module\s+"?([^\s"]+)/m.exec(texts[position] ?? '')?.[1] ?? '',
    }))
    .filter(({ name }) => `${path}/`.startsWith(`${name}/`))
    .sort(
      (a, b) => b.name.length - a.name.length || Number(above.includes(b.folder)) - Number(above.includes(a.folder)),
    );
  if (owner) return joinPath(owner.folder, path.slice(owner.name.length + 1));
  if (manifests.length > 0) return undefined;
  const segments = path.split('/');
  return segments
    .map((_, skipped) => segments.slice(skipped).join('/'))
    .find((folder) => workspace.files.under(folder).length > 0);
}

const filesOfPackage = ({ files }: CodeWorkspace, folder: string): string[] =>
  files.under(folder).filter((path) => folderOf(path) === folder && path.endsWith('.go') && !path.endsWith('_test.go'));

function declares(text: string, name: string): boolean {
  const [type, method] = name.split('.');
  if (!text.includes(method ?? name)) return false;
  if (method) return new RegExp(`^func \\((?:\\w+ )?\\*?${type}\\b[^)]*\\) ${method}\\(`, 'm').test(text);
  if (new RegExp(`^(?:func|type|var|const) (?:\\w+, )*${name}\\b`, 'm').test(text)) return true;
  const member = new RegExp(`^(?:\\t| {1,4})(?:\\w+, )*${name}\\b(?!:)`, 'm');
  return text
    .split(/^(?:var|const|type) \(/m)
    .slice(1)
    .some((group) => member.test(group.split(/^\)/m, 1)[0] ?? ''));
}

/** The file that declares a name, in the package at `path`, or else in the package of `from`. */
export async function findGoDeclaration(
  workspace: CodeWorkspace,
  from: string,
  path: string | undefined,
  name: string,
): Promise<string | undefined> {
  const folder = path === undefined ? folderOf(from) : await folderOfPackage(workspace, from, path);
  if (folder === undefined || !/^[\w.]+$/.test(name)) return undefined;
  return workspace.firstWith(filesOfPackage(workspace, folder), (text) => declares(text, name));
}

/** Another file of the package that assigns to a variable, or to a part of it. */
export function findGoWriter(workspace: CodeWorkspace, from: string, name: string): Promise<string | undefined> {
  const assignment = new RegExp(`(?<![\\w.])${name.replace(/\W/g, '.')}(?:\\.\\w+|\\[[^\\]\\n]*\\])* *=[^=]`);
  const others = filesOfPackage(workspace, folderOf(from)).filter((path) => path !== from);
  return workspace.firstWith(others, (text) => assignment.test(text));
}
