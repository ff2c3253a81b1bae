/** Where this copy of the site is, with no query or fragment. */
export function siteAddress(): string {
  return location.origin + location.pathname;
}
