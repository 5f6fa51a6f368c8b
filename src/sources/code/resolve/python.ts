import { isOwnSource } from '../hints.js';
import type { CodeFiles } from '../types.js';
import { closest, folderOf, foldersAbove, joinPath } from './loader.js';

/** A file of such a name is taken for the module only where Python itself would find it. */
const WELL_KNOWN =
  /^(?:a2a|os|sys|json|yaml|toml|tomllib|typing|types|copy|enum|logging|pathlib|dataclasses|importlib|textwrap|functools|itertools|collections|pydantic|pydantic_settings|google|fastapi|starlette|flask|uvicorn|httpx|click|time|datetime|uuid|asyncio|http|mcp|strands|langgraph|langchain|openai)\b/;

/** The module's path less its ending. A folder with no `__init__.py` is a module too. */
export function findPythonModule(files: CodeFiles, from: string, module: string): string | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const relative = module.slice(dots).replaceAll('.', '/');
  if (dots > 0) return joinPath(folderOf(from), '../'.repeat(dots - 1), relative);
  const isModule = (stem: string) =>
    (files.has(`${stem}.py`) && `${stem}.py` !== from) || files.has(`${stem}/__init__.py`);
  const stems = foldersAbove(from).flatMap((folder) => [joinPath(folder, relative), joinPath(folder, 'src', relative)]);
  const found = stems.find(isModule);
  if (found !== undefined || WELL_KNOWN.test(module)) return found;
  const anywhere = [...files.endingWith(`${relative}.py`), ...files.endingWith(`${relative}/__init__.py`)].filter(
    (path) => path !== from && isOwnSource(path),
  );
  return (
    closest(anywhere, from)?.replace(/(?:\/__init__)?\.py$/, '') ??
    stems.find((stem) => files.under(stem).some((path) => path.endsWith('.py')))
  );
}

export const pythonFileOf = (files: CodeFiles, stem: string): string | undefined =>
  [joinPath(stem, '__init__.py'), `${stem}.py`].find((path) => files.has(path));
