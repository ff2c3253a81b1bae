/** Undoes the escapes that chats and mail put in a link, such as `%3D` for `=`, even twice over. */
export function unescapeFragment(fragment: string): string {
  return fragment.replaceAll(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** The word that a fragment such as `daily).` or `daily?from=x` begins with. A share link has none. */
export function screenName(fragment: string): string {
  return /^[a-z]+(?![\w=])/.exec(fragment)?.[0] ?? '';
}
