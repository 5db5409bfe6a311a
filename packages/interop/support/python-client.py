"""Makes tool calls in one session of the official Python client, and prints each outcome."""

import asyncio
import json
import sys

from mcp import ClientSession, McpError
from mcp.client.streamable_http import streamable_http_client


async def call_tool(session, name, arguments):
    try:
        result = await session.call_tool(name, arguments)
    except McpError as error:
        # str(error) is what a program or a traceback shows.
        return {"code": error.error.code, "message": str(error)}
    return {"text": result.content[0].text}


async def main(url, calls):
    async with streamable_http_client(url) as (read, write, _):
        async with ClientSession(read, write) as session:
            await session.initialize()
            print(json.dumps([await call_tool(session, *call) for call in calls]))


asyncio.run(main(sys.argv[1], json.loads(sys.argv[2])))
