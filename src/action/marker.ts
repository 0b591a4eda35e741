/** The first line of what we post, by which we find it again. A quotation of it starts with `>`. */
export function markerOf(kind: 'comment' | 'audit', category: string): string {
  return `<!-- crossweft:${kind} ${encodeURIComponent(category)} -->`;
}

/** GitHub trims a body, and its editor saves CRLF. */
export function isSameBody(stored: string | null | undefined, body: string): boolean {
  return stored?.replaceAll('\r\n', '\n').trim() === body.trim();
}
