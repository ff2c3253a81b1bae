// What the part of an address after `#` names. Chats and mail programs alter links, so each reader
// here allows for escapes, line breaks and stray text at the end.

/** Loose on purpose: a link with any part damaged must still be told from a stray fragment. */
const LOOKS_LIKE_LINK = /^(challenge|replay|position)|=\d+\./;
const LINK_IN_TEXT = /(?:#|^(?=challenge|replay|position))([a-z]+=\d+\.[\w-]*(?:\.[\da-f]{8})?)/;

/** Undoes escapes such as `%3D` for `=`, even when they have been escaped again. */
function unescaped(text: string): string {
  return text.replaceAll(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** A share link as it was sent, with no escapes and on one line. */
export function asSent(link: string): string {
  return unescaped(link).replaceAll(/\s/g, '');
}

/** The word that a fragment such as `daily).` or `daily?from=x` begins with. A share link has none. */
export function screenName(fragment: string): string {
  return /^[a-z]+(?![\w=])/.exec(unescaped(fragment))?.[0] ?? '';
}

export function looksLikeLink(fragment: string): boolean {
  return LOOKS_LIKE_LINK.test(unescaped(fragment));
}

/** The fragment of a share link in a text. It may be from any copy of the site, or have no address. */
export function findLink(text: string): string | undefined {
  return LINK_IN_TEXT.exec(asSent(text))?.[1];
}
