import http from "node:http";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

// Serves the Lambda handler of the module in the first argument, with events of payload format 2.0.

const { handler } = await import(pathToFileURL(process.argv[2]));

http
  .createServer(async (req, res) => {
    // An event need not have this header, and serverless-http then supplies it as a number.
    const { "content-length": _, ...headers } = req.headers;
    const event = {
      version: "2.0",
      rawPath: req.url,
      rawQueryString: "",
      headers,
      requestContext: { http: { method: req.method, sourceIp: req.socket.remoteAddress } },
      body: await text(req),
      isBase64Encoded: false,
    };
    const result = await handler(event, {});
    res.writeHead(result.statusCode, result.headers);
    res.end(result.body, result.isBase64Encoded ? "base64" : "utf8");
  })
  .listen(Number(process.env.PORT), "127.0.0.1");
