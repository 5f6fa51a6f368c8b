import Ajv from 'ajv';
import { configSchema } from '../config-schema.mjs';
import { standaloneModule } from '../standalone.mjs';

export default function generate() {
  const ajv = new Ajv({ verbose: true, messages: false, strict: false, code: { source: true } });
  ajv.addSchema(configSchema(), 'config');
  return standaloneModule('config-validator', ajv, 'config');
}
