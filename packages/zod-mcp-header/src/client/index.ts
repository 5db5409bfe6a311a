export { type MirroringFetchOptions, mirroringFetch } from "./mirroring-fetch.ts";
