// The card has a module of its own, so that printing it starts no server and needs no secret.
import { AgentCard } from '@a2a-js/sdk';

export const card = AgentCard.fromJSON({
  name: 'shipping-agent',
  description: 'Quotes, books and tracks parcel deliveries',
  version: '1.2.0',
  supportedInterfaces: [{ url: 'https://shipping.internal/a2a', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: 'bearer' } } },
  securityRequirements: [{ schemes: { bearer: { list: [] } } }],
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain', 'application/json'],
  defaultOutputModes: ['application/json'],
  skills: [
    {
      id: 'quote-delivery',
      name: 'Quote a delivery',
      description: 'Prices a parcel by its weight, size and destination',
      tags: ['shipping'],
    },
    {
      id: 'track-parcel',
      name: 'Track a parcel',
      description: 'Says where a booked parcel is and when it will arrive',
      // The SDK drops fields that it does not know, so deprecate with tags: 'deprecated', 'sunset:2030-06-30'.
      tags: ['shipping'],
    },
  ],
});
