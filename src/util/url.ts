/** Not `URL.canParse`: once Node 20 has optimised it, it refuses hosts with letters such as `ü`. */
export function readUrl(text: string, base?: string | URL): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}

export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text);
