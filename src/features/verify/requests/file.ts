import { parse } from 'jsonc-parser';
import { findSyntaxFault, withoutBom } from '../../../core/card/parse.js';
import { findRepeatedKeys, locate } from '../../../core/card/positions.js';
import { ajv } from '../../../core/parts/load.cjs';
import { type ConfigFault, structuralFault } from '../../../core/policy/config-faults.js';
import { FileError } from '../../../util/errors.js';
import { fromPointer } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { REQUESTS_SCHEMA, type SkillRequest } from './schema.js';

const WITH_COMMENTS = { allowTrailingComma: true };

export interface RequestsFile {
  path: string;
  requests: (SkillRequest & { line: number })[];
}

function faultIn(value: unknown): ConfigFault | undefined {
  const options = { allErrors: true, verbose: true, strict: false, meta: false, validateSchema: false };
  const validate = new (ajv().draft7.Ajv)(options).compile(REQUESTS_SCHEMA);
  const errors = (validate(value) ? [] : (validate.errors ?? [])).filter(
    ({ schemaPath }) => !schemaPath.includes('/anyOf/'),
  );
  // A misspelt key also leaves a needed one missing, and is the better hint.
  const error = errors.find(({ keyword }) => keyword === 'additionalProperties') ?? errors[0];
  if (error?.keyword !== 'anyOf') return error && structuralFault(error, 'the file');
  return { path: fromPointer(error.instancePath), cause: 'a request needs `text`, `data` or `skip`' };
}

export function parseRequests(source: string, path: string): RequestsFile {
  const text = withoutBom(source);
  const refuse = (line: number, cause: string): never => {
    throw new FileError(`The requests file ${quote(path)} is not valid at line ${line}: ${cause}`, { path, line });
  };
  const syntax = findSyntaxFault(text, path, WITH_COMMENTS);
  if (syntax) refuse(syntax.line, syntax.cause);

  const value: unknown = parse(text, [], WITH_COMMENTS);
  const [repeated] = findRepeatedKeys(text);
  const fault = repeated ? { path: repeated, cause: `duplicate key ${quote(repeated.join('.'))}` } : faultIn(value);
  if (fault) refuse(locate(text, [fault.path])(fault.path).line, fault.cause);

  const { requests } = value as { requests: SkillRequest[] };
  const paths = requests.map((_, index) => ['requests', index]);
  const placeOf = locate(text, paths);
  return {
    path,
    requests: requests.map((request, index) => ({ ...request, line: placeOf(['requests', index]).line })),
  };
}
