export { type GuardMiddleware, guardMiddleware } from "../guard/node/middleware.ts";
