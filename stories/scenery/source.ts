/** `docs` parameters that show the given code as a story's source, in place of its scaffolding. */
export function sourceIs(code: string): object {
  return { source: { code, language: 'tsx' } };
}
