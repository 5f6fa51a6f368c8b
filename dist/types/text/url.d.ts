/** Not `URL.canParse`: once Node 20 has optimised it, it refuses hosts with letters such as `ü`. */
export declare function readUrl(text: string, base?: string | URL): URL | undefined;
