/** Says whether outside data is of a type. */
export type Shape<Value> = (data: unknown) => data is Value;

export const text: Shape<string> = (data) => typeof data === 'string';

export const flag: Shape<boolean> = (data) => typeof data === 'boolean';

export function integer(min = 0, max = Infinity): Shape<number> {
  return (data): data is number =>
    typeof data === 'number' && Number.isInteger(data) && data >= min && data <= max;
}

export function oneOf<const Value>(values: readonly Value[]): Shape<Value> {
  return (data): data is Value => values.some((value) => value === data);
}

export function listOf<Item>(item: Shape<Item>): Shape<readonly Item[]> {
  return (data): data is readonly Item[] => Array.isArray(data) && data.every(item);
}

export function fields<Value>(shapes: { [Name in keyof Value]: Shape<Value[Name]> }): Shape<Value> {
  const checks = Object.entries<Shape<unknown>>(shapes);
  return (data): data is Value =>
    typeof data === 'object' &&
    data !== null &&
    checks.every(([name, shape]) => shape(Reflect.get(data, name)));
}

/** What a text holds as JSON, or undefined if it is not JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
