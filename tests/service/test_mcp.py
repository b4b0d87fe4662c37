import sys

import anyio
from mcp import Client, StdioServerParameters

from corpus.law.article import Article, Law, Statute
from corpus.law.store import ArticleStore
from service.engine.laws import article_in_context
from service.mcp.replies import article_text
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
            assert tools == {"search", "answer", "laws", "contents", "article", "verify", "analyze", "mask", "check"}
            assert (await call("search", query="arı kovanı"))["hits"][0]["law"] == "9002"
            assert (await call("article", law="9001", article="2/a"))["heading"] == "Elektronik bildirim"
            assert (await call("analyze", text=PETITION, received="2026-03-03"))["triage"]["due_date"] == "2026-04-02"
            assert "10000000146" not in (await call("mask", text=PETITION))["masked_text"]
            assert not all(check["passed"] for check in (await call("check", text=PETITION))["result"])
            assert [law["law"] for law in (await call("laws", query="aricilik"))["items"]] == ["9002"]
            assert (await call("contents", law="9001", offset=3))["items"][0]["repealed"]
            assert (
                "iki yüz metre" in (await call("answer", question="Arı kovanları nereye konulur?"))["parts"][0]["quote"]
            )
            assert (await call("verify", text="9001 sayılı Kanunun 3. maddesi"))["items"][0]["status"] == "repealed"
            refused = await client.call_tool("article", {"law": "9001", "article": "77"})
            assert refused.is_error and "77" in refused.content[0].text

    anyio.run(session)


def test_a_long_article_comes_whole_in_bounded_pieces_and_a_clause_comes_alone(tmp_path):
    text = "\n".join(f"({number}) Şunlar yasaktır:\na) {'Söz ' * 60}\nb) Madde {number}." for number in range(1, 150))
    article = Article(law="9", law_title="K", article="1", text=text, notes=["Değişti. " * 30] * 99)
    store = ArticleStore.create(
        tmp_path / "store", [Statute(Law(law="9", title="K"), [article])], corpus_sha256=None, origin=None
    )
    pieces = [article_text(article_in_context(store, "9", "1"), 0)]
    while pieces[-1].next_offset:
        pieces.append(article_text(article_in_context(store, "9", "1"), pieces[-1].next_offset))
    assert "".join(piece.text for piece in pieces) == text
    assert max(len(piece.model_dump_json()) for piece in pieces) < 12_000 and "notes" in pieces[0].shortened
    clause = article_text(article_in_context(store, "9", "1", clause="77/b"), 0)
    assert (clause.lead_in, clause.text) == ("(77) Şunlar yasaktır:", "b) Madde 77.")
