import type { Json, JsonObject } from '../../../util/json.js';
import type { Files } from '../../schema/types.js';
import { misreadingsOf } from '../clients/index.js';
import { dialectOf, listsSkills } from '../dialect.js';
import type { Card, Located } from '../model.js';
import { AUTHENTICATION_FIELDS, readAuthentication } from './authentication.js';
import { readCapabilities } from './capabilities.js';
import { ENDPOINT_FIELDS, readEndpoints } from './endpoints.js';
import { asIs, asText, Fields } from './fields.js';
import { readLifecycle } from './lifecycle.js';
import { readModes } from './modes.js';
import { requirementReader } from './requirements.js';
import { readSkills } from './skills.js';

interface CardContext {
  /** The schema files that could be parsed, and the texts of all. */
  files?: ReadonlyMap<string, Json>;
  texts?: Files;
  fromCode?: boolean;
  /** Another card or revision, whose parts serve again where they are written alike. */
  earlier?: Card;
}

/** Reads any object as a card, each part by its shape. What makes no sense is kept among the details. */
export function readCard(document: JsonObject, { files, texts, fromCode = false, earlier }: CardContext = {}): Card {
  const misspelt: Located<string>[] = [];
  const fields = new Fields(document, [], misspelt);
  const name = fields.take('name', asText);
  fields.keep('name', name);
  fields.describe('description', 'documentationUrl', 'iconUrl');
  const provider = fields.takeObject('provider');
  if (provider) fields.absorb('provider', provider);
  const listed = fields.take('capabilities', (value) => (listsSkills(value) ? value : undefined));
  const access = fields.recording(AUTHENTICATION_FIELDS, readAuthentication, earlier?.written.authentication);
  const authentication = { ...access.result, undeclared: [...access.result.undeclared] };
  const readRequirements = requirementReader(authentication.declared, authentication.undeclared);
  const version = fields.take('version', asText);
  const { skills, skillsPath, repeatedSkills } = readSkills(fields, listed, readRequirements);
  const { flags, extensions } = readCapabilities(fields);
  const addresses = fields.recording(ENDPOINT_FIELDS, readEndpoints, earlier?.written.endpoints);
  const { endpoints, protocols } = addresses.result;
  const card: Card = {
    document,
    dialect: dialectOf(document),
    fromCode,
    name: name?.value,
    version,
    skills,
    skillsPath,
    repeatedSkills,
    flags,
    extensions,
    endpoints,
    protocols,
    modes: { input: readModes(fields, 'defaultInputModes'), output: readModes(fields, 'defaultOutputModes') },
    authentication,
    lifecycle: readLifecycle(fields),
    signatures: fields.take('signatures', asIs),
    details: fields.details(),
    misspelt,
    written: { authentication: access, endpoints: addresses },
    misreadings: misreadingsOf(() => card),
    schemaContext: { root: document, file: (path) => files?.get(path), texts },
  };
  return card;
}
