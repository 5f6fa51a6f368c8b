import { type Path } from '../json.js';
export interface ConfigFault {
    path: Path;
    cause: string;
}
export declare function findConfigFault(config: unknown): ConfigFault | undefined;
