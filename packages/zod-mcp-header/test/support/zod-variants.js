import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { z as mini } from "zod/v4-mini";

const METHODS =
  "optional nullable nullish readonly default catch refine transform pipe brand describe min regex trim extend pick omit partial required merge catchall".split(
    " ",
  );

function createMethodAdapter(z) {
  const calls = METHODS.map((method) => [method, (schema, ...args) => schema[method](...args)]);
  return { z, ...Object.fromEntries(calls), int: () => z.number().int(), preprocess: z.preprocess };
}

/** Adapters that expose Zod 4, Zod 3 and Zod Mini through one functional interface. */
export const ZOD_VARIANTS = [
  { name: "Zod 4", ...createMethodAdapter(z4) },
  { name: "Zod 3", ...createMethodAdapter(z3) },
  {
    name: "Zod Mini",
    z: mini,
    ...Object.fromEntries(METHODS.map((method) => [method, mini[method]])),
    int: mini.int,
    default: mini._default,
    refine: (schema, predicate) => schema.check(mini.refine(predicate)),
    transform: (schema, transformValue) => mini.pipe(schema, mini.transform(transformValue)),
    preprocess: (transformValue, schema) => mini.pipe(mini.transform(transformValue), schema),
    brand: (schema) => schema.brand(),
    describe: (schema, description) =>
      schema.clone().register(mini.globalRegistry, { description }),
    min: (schema, length) => schema.check(mini.minLength(length)),
    regex: (schema, regex) => schema.check(mini.regex(regex)),
    trim: (schema) => schema.check(mini.trim()),
    merge: (left, right) => mini.extend(left, right._zod.def.shape),
    catchall: (schema, catchall) => schema.clone({ ...schema._zod.def, catchall }),
  },
];
