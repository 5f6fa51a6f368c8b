// The order of the arguments of the SDKs' constructors. It differs by version, so a row is found by its length.
import { stringIn } from '../evaluate/unknown.js';
import type { CodeValue } from '../evaluate/values.js';
import type { Site } from '../syntax/source-file.js';

const CARD_0X =
  'name description url provider version documentationUrl capabilities defaultInputModes defaultOutputModes skills supportsAuthenticatedExtendedCard securitySchemes security iconUrl';
const CARD_1X =
  'name description provider version documentationUrl capabilities defaultInputModes defaultOutputModes skills securitySchemes securityRequirements iconUrl supportedInterfaces signatures';

const JAVA: Record<string, string> = {
  AgentCard: `${CARD_0X} additionalInterfaces preferredTransport protocolVersion signatures`,
  AgentSkill: 'id name description tags examples inputModes outputModes security',
  AgentCapabilities: 'streaming pushNotifications stateTransitionHistory extensions',
  AgentProvider: 'organization url',
  AgentInterface: 'transport url tenant protocolVersion',
  AgentExtension: 'description params required uri',
  APIKeySecurityScheme: 'in name description type',
  HTTPAuthSecurityScheme: 'bearerFormat scheme description type',
  OAuth2SecurityScheme: 'flows description oauth2MetadataUrl type',
  OpenIdConnectSecurityScheme: 'openIdConnectUrl description type',
  MutualTLSSecurityScheme: 'description type',
  OAuthFlows: 'authorizationCode clientCredentials implicit password',
  AuthorizationCodeOAuthFlow: 'authorizationUrl refreshUrl scopes tokenUrl pkceRequired',
  ClientCredentialsOAuthFlow: 'refreshUrl scopes tokenUrl',
  PasswordOAuthFlow: 'refreshUrl scopes tokenUrl',
  ImplicitOAuthFlow: 'authorizationUrl refreshUrl scopes',
  DeviceCodeOAuthFlow: 'deviceAuthorizationUrl tokenUrl refreshUrl scopes',
  SecurityRequirement: 'schemes',
};

const CSHARP: Record<string, string> = {
  ApiKeySecurityScheme: 'name in description',
  HttpAuthSecurityScheme: 'scheme bearerFormat description',
  OAuth2SecurityScheme: 'flows description',
  OpenIdConnectSecurityScheme: 'openIdConnectUrl description',
  MutualTlsSecurityScheme: 'description',
  AuthorizationCodeOAuthFlow: 'authorizationUrl tokenUrl scopes',
  ClientCredentialsOAuthFlow: 'tokenUrl scopes',
  PasswordOAuthFlow: 'tokenUrl scopes',
  ImplicitOAuthFlow: 'authorizationUrl scopes',
};

function javaFields(type: string, values: CodeValue[]): string | undefined {
  if (type === 'OAuthFlows' && values.length === 3) return 'authorizationCode clientCredentials deviceCode';
  if (type !== 'AgentCard') return JAVA[type];
  if (values.length < 14) return undefined;
  // In 1.x the capabilities come sixth; in 0.x the address of the documentation does.
  const is1x = values[5]?.kind === 'object' || (values[6]?.kind === 'list' && stringIn(values[2]) === undefined);
  return is1x ? `${CARD_1X} url preferredTransport additionalInterfaces` : JAVA[type];
}

/** The 0.x names stand for both generations; the card's own decides how they are written out. */
export function positionalFields(type: string, values: CodeValue[], at: Site): string[] | undefined {
  const { language } = at.file;
  const fields =
    language === 'java'
      ? javaFields(type, values)
      : language === 'csharp'
        ? CSHARP[type]
        : type === 'SecurityScheme'
          ? 'root'
          : undefined;
  const names = fields?.split(' ');
  return names && values.length <= names.length ? names : undefined;
}
