import { expect, test, vi } from "vitest";
import { BoundedCache } from "../src/listing/bounded-cache.ts";

const MEBIBYTE = 2 ** 20;
const getValues = (cache, keys) => [...keys].map((key) => cache.get(key, { allowStale: true }));

test("evicts the least recently used entries when the total size exceeds 32 MiB", () => {
  const cache = new BoundedCache();
  for (const key of "abcc") cache.set(key, key, 10 * MEBIBYTE);
  cache.get("a");
  cache.set("d", "d", 10 * MEBIBYTE);
  expect(getValues(cache, "abcd")).toEqual(["a", undefined, "c", "d"]);
});

test("counts the size of a key", () => {
  const cache = new BoundedCache();
  cache.set("a", "a", 0);
  cache.set("b".repeat(16 * MEBIBYTE), "b", 0);
  expect(cache.get("a")).toBeUndefined();
});

test("caches an oversized entry alone", () => {
  const cache = new BoundedCache();
  cache.set("a", "a", 1);
  cache.set("b", "b", 40 * MEBIBYTE);
  expect(getValues(cache, "ab")).toEqual([undefined, "b"]);
});

test("stores at most 1,000 entries", () => {
  const cache = new BoundedCache();
  for (let index = 0; index <= 1000; index++) cache.set(`${index}`, index, 0);
  expect(getValues(cache, "01")).toEqual([undefined, 1]);
});

test.each(["get", "set"])("%s releases the expired entries of other keys", (method) => {
  const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
  const cache = new BoundedCache();
  cache.set("a", "a", 1, 10);
  cache.set("b", "b", 1, 11);
  dateNow.mockReturnValue(10);
  if (method === "get") cache.get("other");
  else cache.set("other", "other", 1);
  expect(getValues(cache, "ab")).toEqual([undefined, "b"]);
});

test("returns an expired value only with `allowStale`", () => {
  const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
  const cache = new BoundedCache();
  cache.set("a", "a", 1, 10);
  dateNow.mockReturnValue(10);
  expect([...getValues(cache, "aa"), cache.get("a")]).toEqual(["a", "a", undefined]);
});
