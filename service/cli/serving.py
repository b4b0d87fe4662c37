"""Commands that keep running."""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Annotated

import typer

from service.cli import collect_as_usual
from service.cli.common import open_engine
from service.console import err, warn

app = typer.Typer()

# Longer than clients and proxies keep an idle connection, so that we never close one that is about to be used.
KEEP_ALIVE_SECONDS = 75
FINISH_REQUESTS_SECONDS = 10


@app.command()
def serve(host: str = "127.0.0.1", port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Serve the pages and the HTTP API, and finish the dense index behind them."""
    from service.logs import log_as_json

    log_as_json()
    engine = open_engine()
    engine.load_models()
    # Reading the index is mostly hashing and copying, which leave the interpreter free for the server's imports.
    # What both threads need is imported first.
    import_module("indexing.searcher")
    with ThreadPoolExecutor(1) as background:
        status = background.submit(engine.status)
        import uvicorn

        from service.access.first_start import welcome
        from service.web.app import create_app
    warn(*status.result().warnings)
    application = create_app(engine, host, serving=True)
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    err.print(f"Evrak: {address}")
    if greeting := welcome(application.state.services.accounts, engine.settings.home):
        err.print(f"Kayıtlar için giriş bağlantınız (bir kez kullanılır): {address}giris/{greeting.link_token}")
        err.print(f"API anahtarınız: {greeting.new_key or 'değişmedi'} ({greeting.key_file} dosyasında)")
    collect_as_usual()
    # Uvicorn's access log would hold whole addresses, and a search page's address holds the query.
    uvicorn.run(
        application,
        host=host,
        port=port,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=FINISH_REQUESTS_SECONDS,
    )


@app.command()
def mcp() -> None:
    """Offer the law, answers, checks, analysis and masking to an MCP client on standard input and output."""
    from service.mcp import create_server

    server = create_server(open_engine())
    collect_as_usual()
    server.run("stdio")
