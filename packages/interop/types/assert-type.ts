type IsEqual<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `assertType<T>()(value, true)` compiles only if the type of `value` is exactly `T`. */
export function assertType<Expected>() {
  return <Actual>(_value: Actual, _isEqual: IsEqual<Actual, Expected>): void => {};
}
