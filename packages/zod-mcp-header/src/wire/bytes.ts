/** Buffers the chunks of a stream, and checks their total size against `maxBytes`. */
export class BoundedBytes {
  readonly #maxBytes: number;
  readonly #chunks: Uint8Array[] = [];
  #size = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get size(): number {
    return this.#size;
  }

  /**
   * Appends `chunk`. Returns `false` if `maxBytes` is exceeded; the caller must then stop reading.
   */
  add(chunk: Uint8Array): boolean {
    this.#chunks.push(chunk);
    this.#size += chunk.byteLength;
    return this.#size <= this.#maxBytes;
  }

  join(): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.#size);
    let offset = 0;
    for (const chunk of this.#chunks) {
      bytes.set(chunk, offset);
      offset += chunk.byteLength;
    }
    return bytes;
  }
}

/** Returns the concatenated `chunks`, or `undefined` as soon as they exceed `maxBytes`. */
export async function readBoundedBytes(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = new BoundedBytes(maxBytes);
  for await (const chunk of chunks) if (!bytes.add(chunk)) return undefined;
  return bytes.join();
}
