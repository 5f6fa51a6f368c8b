// Protocol Buffers by field number. The few A2A messages that we need do not merit generated code.
import { fromBinary, fromJson, toBinary, toJson } from '@bufbuild/protobuf';
import { BinaryReader, BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { StructSchema, ValueSchema } from '@bufbuild/protobuf/wkt';
import { append } from '../../../util/collections.js';
import type { Json, JsonObject } from '../../../util/json.js';

type Scalar = string | number | Uint8Array;

export function encode(fields: Record<number, Scalar | Scalar[] | undefined>): Uint8Array {
  const writer = new BinaryWriter();
  for (const [field, values] of Object.entries(fields)) {
    for (const value of [values ?? []].flat()) {
      if (typeof value === 'number') writer.tag(Number(field), WireType.Varint).int32(value);
      else writer.tag(Number(field), WireType.LengthDelimited).bytes(Buffer.from(value));
    }
  }
  return writer.finish();
}

export const encodeValue = (value: Json): Uint8Array => toBinary(ValueSchema, fromJson(ValueSchema, value));

export const encodeStruct = (object: Json | undefined): Uint8Array | undefined =>
  object === undefined ? undefined : toBinary(StructSchema, fromJson(StructSchema, object));

/** A message whose fields are read when they are asked for. */
export class Decoded {
  private readonly numbers = new Map<number, number>();
  private readonly blocks = new Map<number, Uint8Array[]>();

  constructor(bytes: Uint8Array) {
    const reader = new BinaryReader(bytes);
    while (reader.pos < reader.len) {
      const [field, type] = reader.tag();
      if (type === WireType.Varint) this.numbers.set(field, reader.int32());
      else if (type === WireType.LengthDelimited) append(this.blocks, field, reader.bytes());
      else reader.skip(type, field);
    }
  }

  number = (field: number): number => this.numbers.get(field) ?? 0;

  bytes = (field: number): Uint8Array | undefined => this.blocks.get(field)?.at(-1);

  text = (field: number): string => new TextDecoder().decode(this.bytes(field));

  all = (field: number): Decoded[] => this.blocks.get(field)?.map((block) => new Decoded(block)) ?? [];

  one = (field: number): Decoded | undefined => this.all(field).at(-1);

  value = (field: number): Json => toJson(ValueSchema, fromBinary(ValueSchema, this.bytes(field) ?? encodeValue(null)));

  struct = (field: number): JsonObject =>
    toJson(StructSchema, fromBinary(StructSchema, this.bytes(field) ?? new Uint8Array()));
}
