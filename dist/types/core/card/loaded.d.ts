import { type Path } from '../../util/json.js';
import type { Files } from '../schema/types.js';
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
export declare const idOf: ({ id, path }: {
    id?: string;
    path: string;
}) => string;
/** Finds where each of `paths` is written. A path that is not there gets the place of its nearest ancestor. */
export declare function positionsIn({ path: file, text, map }: LoadedCard, paths: Path[]): (path: Path) => Position;
