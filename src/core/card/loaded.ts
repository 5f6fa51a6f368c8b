// A card as every source gives it, and as the pipeline takes it.

import { type Path, toPointer } from '../../util/json.js';
import type { Files } from '../schema/types.js';
import { locate } from './positions.js';
import { pathsAsWritten } from './sdk-form.js';
import type { Position, SourceMap } from './source-map.js';

export interface LoadedCard {
  /** Its file, or what stands for one in a report: a URL, `REF:path`, `<stdin>`. */
  path: string;
  /** `path#name`, for a card whose file may hold several. */
  id?: string;
  /** JSON. A JSON file's is as saved, with its BOM and CRLF; any other card's is what could be read of it. */
  text: string;
  /** The schema files that it refers to. */
  files?: Files;
  /** Absent for JSON, whose text is its own map. */
  map?: SourceMap;
  /** Hides the credentials that it was fetched with, which a server may have echoed into it. */
  conceal?: (text: string) => string;
}

/** What tells a card, or its report, from all others of a run. */
export const idOf = ({ id, path }: { id?: string; path: string }): string => id ?? path;

function mappedPosition({ origins, start }: SourceMap, path: Path): Position {
  for (let length = path.length; length > 0; length--) {
    const origin = origins.get(toPointer(path.slice(0, length)));
    if (origin) return origin;
  }
  return start;
}

/** Finds where each of `paths` is written. A path that is not there gets the place of its nearest ancestor. */
export function positionsIn({ path: file, text, map }: LoadedCard, paths: Path[]): (path: Path) => Position {
  if (map) return (path) => mappedPosition(map, path);
  const asWritten = pathsAsWritten(text, paths);
  const placeOf = locate(paths.length > 0 ? text : '', paths.map(asWritten));
  return (path) => {
    const { line, column } = placeOf(asWritten(path));
    return { file, line, column };
  };
}
