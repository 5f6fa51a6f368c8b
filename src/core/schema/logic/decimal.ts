// `multipleOf` is decided on decimal digits: 0.07 is a multiple of 0.01, though 0.07 / 0.01 is not 7 in floating point.

function parse(value: number): { digits: bigint; places: number } {
  const [mantissa = '', exponent = '0'] = String(value).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}

/** The fewest decimal places that write all the values exactly. */
export const placesOf = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, parse(value).places), 0);

export function toUnits(value: number, places: number): bigint {
  const parsed = parse(value);
  return parsed.digits * 10n ** BigInt(places - parsed.places);
}

export const fromUnits = (units: bigint, places: number): number => Number(`${units}e-${places}`);

export function isMultiple(value: number, factor: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(factor)) return value % factor === 0;
  if (!Number.isFinite(value)) return false;
  const places = placesOf([value, factor]);
  return toUnits(value, places) % toUnits(factor, places) === 0n;
}

export function leastCommonMultiple(a: bigint, b: bigint): bigint {
  let [divisor, rest] = [a, b];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

export const floorDivide = (a: bigint, b: bigint): bigint => (a % b < 0n ? a / b - 1n : a / b);
