// A link's fragment is `<kind>=<version>.<payload>.<checksum>`, as docs/demo.md describes.
// Links are out in the world, so every later version keeps this frame and its checksum.

import { hashText } from '@2048/core';
import { asSent } from './fragment.js';

const LATEST_VERSION = 2;
/** It ignores whatever a chat has put after the checksum. */
const FRAME = /^(([a-z]+)=(\d+)\.([\w-]*))\.([\da-f]{8})/;

/** Chat apps and mail programs cut or refuse addresses much longer than this. */
const MAX_FRAGMENT = 8000;
/** More than any save that fits in a link. It stops a small link from unpacking into a huge text. */
const MAX_BYTES = 100_000;

export type LinkFault = 'damaged' | 'newer';

function checksumOf(text: string): string {
  return hashText(text).toString(16).padStart(8, '0');
}

async function pack(content: string): Promise<string> {
  const deflated = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Rejects a payload that is malformed or unpacks to too much. */
async function unpack(payload: string): Promise<string> {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError('The link holds too much.');
      stream.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(inflated.pipeThrough(bounded)).text();
}

/** The fragment that carries a text, or null if it would be too long. */
export async function wrap(kind: string, content: string, version = 1): Promise<string | null> {
  const body = `${kind}=${version}.${await pack(content)}`;
  const fragment = `${body}.${checksumOf(body)}`;
  return fragment.length > MAX_FRAGMENT ? null : fragment;
}

/** Rejects if the payload cannot be unpacked. */
export async function unwrap(
  fragment: string,
): Promise<{ kind: string; content: string } | LinkFault> {
  const match = FRAME.exec(asSent(fragment).slice(0, MAX_FRAGMENT));
  const [, body = '', kind = '', version, payload = '', checksum] = match ?? [];
  if (checksum !== checksumOf(body)) return 'damaged';
  if (Number(version) > LATEST_VERSION) return 'newer';
  return Number(version) < 1 ? 'damaged' : { kind, content: await unpack(payload) };
}
