import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Awaitable } from "../wire/async.ts";
import { createTooLargeError } from "./body.ts";

/** The stream that the client reads. */
export interface EventOutput {
  /** Aborts when the client cancels the stream. */
  readonly signal: AbortSignal;
  /** Appends event-stream text. Throws if the stream has ended. */
  write(text: string): void;
}

interface EventTransformer {
  /** Writes to `output` whatever replaces `event`. Later events wait for it. */
  onEvent(event: EventSourceMessage, output: EventOutput): Awaitable<void>;
  /** Called when the stream has ended, failed or been cancelled. */
  onEnd?(): void;
  /** The stream fails at an event whose data has more characters than this. */
  readonly maxEventLength?: number;
}

/**
 * Passes each event of `source` through `onEvent`. Comments, `retry` fields and ids without data
 * are forwarded unchanged.
 *
 * This is not a `TransformStream`, which defers a cancellation until a pending transform returns.
 */
export function transformEvents(
  source: ReadableStream<Uint8Array>,
  { onEvent, onEnd, maxEventLength = Number.POSITIVE_INFINITY }: EventTransformer,
): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const cancellation = new AbortController();
  const parseChunk = createChunkParser(maxEventLength);

  function closeSource(reason?: unknown): void {
    reader.cancel(reason).catch(() => {});
    onEnd?.();
  }

  return new ReadableStream({
    async pull(controller) {
      const output: EventOutput = {
        signal: cancellation.signal,
        write: (text) => controller.enqueue(encoder.encode(text)),
      };
      try {
        // A chunk may complete no event, and `pull` is not called again until it has enqueued one.
        while (Number(controller.desiredSize) > 0) {
          const { done, value } = await reader.read();
          if (done) {
            controller.close();
            return closeSource();
          }
          for (const part of parseChunk(decoder.decode(value, { stream: true }))) {
            if (typeof part === "string") output.write(part);
            else await onEvent(part, output);
          }
        }
      } catch (error) {
        closeSource(error);
        throw error;
      }
    },
    cancel(reason) {
      cancellation.abort(reason);
      closeSource(reason);
    },
  });
}

/** Returns a function that parses each chunk into events, and the text of the other fields. */
function createChunkParser(
  maxEventLength: number,
): (chunk: string) => (EventSourceMessage | string)[] {
  const parts: (EventSourceMessage | string)[] = [];
  const parser = createParser({
    maxBufferSize: maxEventLength,
    onComment: (comment) => parts.push(formatField("", comment)),
    onRetry: (delayMs) => parts.push(formatField("retry", delayMs)),
    onId: (id) => parts.push(`${formatField("id", id)}\n`),
    onEvent(event) {
      // `maxBufferSize` does not apply to an event that arrives in one chunk.
      if (event.data.length > maxEventLength) throw createTooLargeError();
      // `onId` has just been called for this event, which includes the id.
      if (event.id !== undefined) parts.pop();
      parts.push(event);
    },
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw createTooLargeError();
    },
  });
  return (chunk) => {
    parser.feed(chunk);
    return parts.splice(0);
  };
}

export function formatEvent({ id, event, data }: EventSourceMessage): string {
  const dataLines = data.split("\n").map((line) => formatField("data", line));
  return `${formatField("id", id)}${formatField("event", event)}${dataLines.join("")}\n`;
}

function formatField(name: string, value: string | number | undefined): string {
  return value === undefined ? "" : `${name}: ${value}\n`;
}
