import sys

import anyio
from mcp import Client, StdioServerParameters

from tests.small_corpus import PETITION


def test_the_official_client_uses_every_tool(installed):
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "service.cli", "mcp"], env={"EVRAK_HOME": str(installed.home)}
    )

    async def session():
        async with Client(server) as client:

            async def call(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools == {"search", "article", "analyze", "mask", "check"}
            assert (await call("search", query="arı kovanı"))["hits"][0]["law"] == "9002"
            assert (await call("article", law="9001", article="2/a"))["heading"] == "Elektronik bildirim"
            assert (await call("analyze", text=PETITION, received="2026-03-03"))["triage"]["due_date"] == "2026-04-02"
            assert "10000000146" not in (await call("mask", text=PETITION))["masked_text"]
            assert not all(check["passed"] for check in (await call("check", text=PETITION))["result"])
            refused = await client.call_tool("article", {"law": "9001", "article": "77"})
            assert refused.is_error and "77" in refused.content[0].text

    anyio.run(session)
