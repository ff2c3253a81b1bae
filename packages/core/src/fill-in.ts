/** Puts each value in place of its `{name}` in a text. A name that has no value stays as it is. */
export function fillIn(
  text: string,
  values: Readonly<Record<string, string | number>>,
  format: (value: string | number) => string = String,
): string {
  return text.replace(/{(\w+)}/g, (placeholder, name: string) =>
    format(values[name] ?? placeholder),
  );
}
