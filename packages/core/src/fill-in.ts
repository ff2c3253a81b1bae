/** Puts each value in place of its `{name}`, as a translation of a refusal needs. All of it stays text. */
export function fillIn(
  text: string,
  values: Readonly<Record<string, string | number>>,
  format: (value: string | number) => string = String,
): string {
  return text.replace(/{(\w+)}/g, (placeholder, name: string) =>
    format(values[name] ?? placeholder),
  );
}
