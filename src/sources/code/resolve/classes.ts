// Where Java and C# declare a type.
import { isOwnSource } from '../hints.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles } from '../types.js';
import { type CodeWorkspace, closest, folderOf, foldersAbove } from './loader.js';

const MAX_PROJECT_FILES = 600;

export function findJavaType(files: CodeFiles, from: string, qualified: string): string | undefined {
  return closest(files.endingWith(`${qualified.replaceAll('.', '/')}.java`), from);
}

export function findJavaNeighbour(files: CodeFiles, from: SourceFile, name: string): string | undefined {
  const beside = `${folderOf(from.path)}/${name}.java`.replace(/^\//, '');
  if (files.has(beside)) return beside;
  const inPackage = /^\s*package\s+([\w.]+)/m.exec(from.text)?.[1];
  return inPackage && findJavaType(files, from.path, `${inPackage}.${name}`);
}

export const isWellKnownDotNetType = (name: string): boolean =>
  /^(?:System|Microsoft|A2A|Console|Task|ValueTask|Results|TypedResults|Environment|String|Uri|Guid|Path|File|Directory|Array|Enumerable|List|Dictionary|DateTime\w*|TimeSpan|Math|Convert|Json\w+|WebApplication|Host|Assembly|AppContext|HttpClient|Http(?:Context|Request)|Cancellation\w+|I(?:Logger|Configuration|Enumerable|List|Service\w+|Endpoint\w+)|\w*Exception|TaskManager|ITaskManager|ControllerBase)$/.test(
    name,
  );

function filesOfProject(files: CodeFiles, from: string): string[] {
  const hasProject = (folder: string) =>
    files.under(folder).some((path) => path.endsWith('.csproj') && folderOf(path) === folder);
  return files
    .under(foldersAbove(from).find(hasProject) ?? '')
    .filter((path) => path.endsWith('.cs') && isOwnSource(path));
}

export function findCSharpExtension(workspace: CodeWorkspace, from: string, name: string): Promise<string | undefined> {
  const declaration = new RegExp(`\\b${name.replace(/\W/g, '.')}\\(\\s*this\\s`);
  return workspace.firstWith(filesOfProject(workspace.files, from).slice(0, MAX_PROJECT_FILES), (text) =>
    declaration.test(text),
  );
}

/** A file of the type's name comes first, then any other in the same project. */
export async function findCSharpType(
  workspace: CodeWorkspace,
  from: string,
  name: string,
): Promise<string | undefined> {
  const { files } = workspace;
  if (!/^\w+$/.test(name)) return undefined;
  const declaration = new RegExp(`\\b(?:class|record|struct|enum|interface)\\s+${name}\\b`);
  const named = files.endingWith(`${name}.cs`).filter(isOwnSource);
  const nearest = closest(named, from);
  const own = filesOfProject(files, from);
  const holds = (text: string) => declaration.test(text);
  if (nearest && own.includes(nearest) && (await workspace.firstWith([nearest], holds))) return nearest;
  return workspace.firstWith([...own.slice(0, MAX_PROJECT_FILES), ...(nearest ? [nearest] : [])], holds);
}
