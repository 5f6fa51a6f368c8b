/** Report fields that hold nothing from a server, and on which other code depends. */
const OWN_WORDS = new Set(['rule', 'severity', 'status', 'dialect', 'bump', 'requiredBump', 'kind', 'path', 'outcome']);
/** Report fields in which a server's text stands only between backticks. */
const SENTENCES = new Set(['message', 'fix', 'where', 'what', 'breaks', 'text']);

/** A copy of a report with `conceal` applied to all of its text. An example that holds a secret is left out. */
export const concealReport = <T>(report: T, conceal: (text: string) => string): T =>
  JSON.parse(
    JSON.stringify(report, (key, value: unknown) => {
      if (key === 'example' && value !== undefined) {
        const text = JSON.stringify(value);
        return conceal(text) === text ? value : undefined;
      }
      if (typeof value !== 'string' || OWN_WORDS.has(key)) return value;
      return SENTENCES.has(key)
        ? value.replace(/`([^`]*)`/g, (_, span: string) => `\`${conceal(span)}\``)
        : conceal(value);
    }),
  );
