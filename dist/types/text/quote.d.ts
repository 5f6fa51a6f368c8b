/** The text on one line, with what could end a span or steer a terminal written as a JSON escape. */
export declare const printable: (text: string) => string;
export declare function quote(text: string, limit?: number): string;
export declare const quoteJson: (value: unknown, limit?: number) => string;
/** "`a`, `b` and `c`", cut short with a count. */
export declare function quoteList(texts: readonly string[], most?: number): string;
export declare const joinWords: (words: readonly string[], last?: string) => string;
export declare const plural: (count: number, noun: string) => string;
