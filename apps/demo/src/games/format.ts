import * as v from 'valibot';

/** How a value is stored: as `{ version, data }` in JSON, under one key. */
export interface Format<Value> {
  readonly key: string;
  /** The first takes version 1's data to version 2, and so on. Each may throw on what is unfit. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
  /** The shape of the latest version. */
  readonly shape: v.GenericSchema<unknown, Value>;
  readonly empty: Value;
}

export function wholeNumber(min = 0, max = Infinity): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );
}

const entryShape = v.object({ version: wholeNumber(1), data: v.optional(v.unknown()) });

export function encode<Value>({ migrations }: Format<Value>, data: Value): string {
  return JSON.stringify({ version: migrations.length + 1, data });
}

/** Reads a stored text of this version or any before it. With no text, or a fault, the value is empty. */
export function decode<Value>(
  { migrations, shape, empty }: Format<Value>,
  text: string | undefined,
): { value: Value; fault?: 'unreadable' | 'newer' } {
  if (text === undefined) return { value: empty };
  try {
    const { version, data } = v.parse(entryShape, JSON.parse(text));
    if (version > migrations.length + 1) return { value: empty, fault: 'newer' };
    const latest = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data);
    return { value: v.parse(shape, latest) };
  } catch {
    return { value: empty, fault: 'unreadable' };
  }
}
