import standaloneCode from 'ajv/dist/standalone/index.js';

const REWRITES = [
  // Every run parses this code, and most of it records errors. Nothing reads their `schemaPath`.
  [/schemaPath:"[^"]*",/g, ''],
  [
    /const (err\d+) = (\{[^;]*\});if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g,
    'note(vErrors ??= [], $2);',
  ],
  // ajv copies all earlier errors at each failing reference, which is quadratic in a long list of faulty entries.
  [
    /vErrors = vErrors === null \? (\w+\.errors) : vErrors\.concat\(\1\);/g,
    'for (const error of $1) note(vErrors ??= [], error);',
  ],
  [/,parentData:\w+,parentDataProperty:[\w"]+,rootData\}/g, '}'],
];

/** Stops at one more error than a report may hold (`MAX_FINDINGS`), so that millions cannot fill the memory. */
const NOTE = 'const note = (errors, error) => errors.length > 200000 || errors.push(error);\n';

/** The file of a module that exports `validate` for the schema `id`. `ajv` needs `code: { source: true }`. */
export function standaloneModule(name, ajv, id) {
  const code = REWRITES.reduce((text, [from, to]) => text.replace(from, to), standaloneCode(ajv, { validate: id }));
  return { [`${name}.cjs`]: NOTE + code };
}
