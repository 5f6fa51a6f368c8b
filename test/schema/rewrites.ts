// Other ways to write a generated 2020-12 schema.

const HOLDERS = ['properties', 'patternProperties', 'dependentSchemas', 'allOf', 'anyOf', 'oneOf', 'prefixItems'];
const SINGLES = [
  ...['not', 'if', 'then', 'else', 'items', 'contains', 'additionalProperties', 'propertyNames'],
  ...['unevaluatedProperties', 'unevaluatedItems'],
];

const copyOf = (schema) => JSON.parse(JSON.stringify(schema));

/** The schema and those inside it, outermost first. */
export function objectsIn(schema) {
  if (typeof schema !== 'object') return [];
  const children = [
    ...[...HOLDERS, '$defs'].flatMap((key) => Object.values(schema[key] ?? {})),
    ...SINGLES.flatMap((key) => schema[key] ?? []),
  ];
  return [schema, ...children.flatMap(objectsIn)];
}

export const DRAFTS = {
  4: 'http://json-schema.org/draft-04/schema#',
  6: 'http://json-schema.org/draft-06/schema#',
  7: 'http://json-schema.org/draft-07/schema#',
  2019: 'https://json-schema.org/draft/2019-09/schema',
  2020: 'https://json-schema.org/draft/2020-12/schema',
};

function rename(node, from, to) {
  if (from in node) node[to] = node[from];
  delete node[from];
}

/** In the spellings of a draft. A keyword that the draft lacks stays, and then means nothing. */
export function inDraft(schema, draft) {
  if (typeof schema !== 'object') return schema;
  const copy = copyOf(schema);
  for (const node of objectsIn(copy)) {
    if (draft < 2020 && node.prefixItems) {
      rename(node, 'items', 'additionalItems');
      rename(node, 'prefixItems', 'items');
    }
    if (draft < 2019) rename(node, node.dependentRequired ? 'dependentRequired' : 'dependentSchemas', 'dependencies');
    for (const bound of draft === 4 ? ['Minimum', 'Maximum'] : []) {
      if (!(`exclusive${bound}` in node)) continue;
      node[bound.toLowerCase()] = node[`exclusive${bound}`];
      node[`exclusive${bound}`] = true;
    }
  }
  return { $schema: DRAFTS[draft], ...copy };
}

/** The same meaning, with the keywords reversed and every third subschema moved to `$defs`. */
export function refactored(schema) {
  if (typeof schema !== 'object') return schema;
  const copy = copyOf(schema);
  const $defs = {};
  for (const [index, node] of [...objectsIn(copy).entries()].reverse()) {
    const entries = Object.entries(node).reverse();
    for (const [key] of entries) delete node[key];
    const body = Object.fromEntries(entries);
    const name = `d${index}`;
    const ways = [
      [`#/$defs/${name}`, {}],
      [`#${name}`, { $anchor: name }],
      // An `$id` would change what the references inside it mean.
      ...(JSON.stringify(body).includes('$ref') ? [] : [[`urn:part:${name}`, { $id: `urn:part:${name}` }]]),
    ];
    const [$ref, naming] = ways[((index - 1) / 3) % ways.length] ?? [];
    if ($ref) $defs[name] = { ...body, ...naming };
    Object.assign(node, $ref ? { $ref } : body);
  }
  return { ...copy, $defs };
}
