// A2A has no standard way to name a skill, so this agent takes its id from the message's `metadata.skillId`.
const CENTS_PER_KILO = 240;
const BASE_CENTS = 490;

export const skills = new Map([
  ['quote-delivery', ({ data }) => ({ cents: BASE_CENTS + Math.ceil(data.kilos) * CENTS_PER_KILO, currency: 'EUR' })],
  ['track-parcel', ({ text }) => ({ parcel: /P-\d+/.exec(text)?.[0] ?? null, status: 'in transit' })],
]);
