const MAX_LENGTH = 200;

/** Typed text made safe to echo: short, and with nothing that a terminal obeys. */
export function printable(text: string): string {
  const start = text.slice(0, MAX_LENGTH).replace(/\p{C}/gu, '?');
  return text.length > MAX_LENGTH ? `${start}…` : start;
}
