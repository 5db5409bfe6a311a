/** Returns random selection functions that use a xorshift generator seeded with `seed`. */
export function createRandom(seed) {
  let state = seed;
  const getRandomInt = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  return {
    getRandomInt,
    pickItem: (items) => items[getRandomInt(items.length)],
    isOneIn: (odds) => getRandomInt(odds) === 0,
  };
}
