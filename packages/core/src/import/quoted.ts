const MAX_QUOTINGS = 2;

function unescape(text: string): string {
  return text.replace(/\\(.)/g, (_, letter: string) => {
    if (letter === 'n' || letter === 'r' || letter === 't') return ' ';
    return letter === 'u' ? '\\u' : letter;
  });
}

/**
 * The object in a text, without the quotes, code or prose around it: first as it stands, then
 * with each layer of escapes taken off. A cut-off object runs to the end of the text.
 */
export function unquotings(text: string): string[] {
  const start = text.indexOf('{');
  if (start < 0) return [];
  const end = text.lastIndexOf('}');
  let object = text.slice(start, end > start ? end + 1 : undefined);
  const layers = [object];
  while (layers.length <= MAX_QUOTINGS && object.includes('\\')) {
    object = unescape(object);
    layers.push(object);
  }
  return layers;
}
