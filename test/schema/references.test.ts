import { describe, expect, it } from 'vitest';
import { compareSchemas, schemaChanges } from '../../src/core/schema/index.js';
import { said } from './said.js';
import { integer, object, string } from './shapes.js';

describe('references', () => {
  const contextsOf = (old, next) => ({ direction: 'input', contexts: { old, new: next } });

  it('takes a remote address for equal to itself, and to nothing else', () => {
    const order = (version, rest) => object({ address: { $ref: `https://shop.example/${version}.json` }, ...rest });
    expect(said(order(1), order(1, { note: string }))).toEqual(['compatible: `note` was added']);
    expect(said(order(1), order(2))).toEqual([
      'unknown: the `$ref` of `address` changed; whether that breaks a client could not be decided because a `$ref` is remote or leads nowhere',
    ]);
  });

  it('follows one file to the next, and places the finding there', () => {
    const files = (maximum) => ({
      file: (path) =>
        ({
          'schemas/order.json': object({ total: { $ref: 'money.json#/$defs/cents' } }),
          'schemas/money.json': { $defs: { cents: { ...integer, maximum } } },
        })[path],
    });
    const schema = { $ref: './schemas/order.json' };
    expect(schemaChanges(schema, schema, contextsOf(files(9), files(9)))).toEqual([]);
    expect(schemaChanges(schema, schema, contextsOf(files(9), files(5)))).toMatchObject([
      {
        example: { total: 6 },
        place: { document: { file: 'schemas/money.json' }, path: ['$defs', 'cents', 'maximum'] },
      },
    ]);
  });

  it('gives a `$dynamicRef` the outermost anchor on the way to it', () => {
    const list = { $id: 'urn:list', items: { $dynamicRef: '#item' }, $defs: { any: { $dynamicAnchor: 'item' } } };
    const listOf = (name, type) => ({
      $id: `urn:${name}`,
      $ref: 'urn:list',
      $defs: { item: { $dynamicAnchor: 'item', type } },
    });
    const generic = object({ ids: listOf('ids', 'integer'), tags: listOf('tags', 'string') }, { $defs: { list } });
    expect(said(generic, object({ ids: { items: integer }, tags: { items: string } }))).toEqual([]);
  });

  it('sees a dynamic anchor change in a file', () => {
    const files = (type) => ({
      file: (path) =>
        ({
          'tags.json': { $defs: { tags: { $ref: 'list.json' }, item: { $dynamicAnchor: 'item', type } } },
          'list.json': { items: { $dynamicRef: '#item' }, $defs: { any: { $dynamicAnchor: 'item' } } },
        })[path],
    });
    const schema = { $ref: 'tags.json#/$defs/tags' };
    expect(compareSchemas(schema, schema, contextsOf(files('string'), files('integer')))).toMatchObject({
      verdict: 'breaking',
      example: ['example'],
    });
  });
});
