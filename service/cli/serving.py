"""Commands that keep running."""

from typing import Annotated

import typer

from service.cli.common import open_engine
from service.console import err, warn

app = typer.Typer()

# Longer than clients and proxies keep an idle connection, so that we never close one that is about to be used.
KEEP_ALIVE_SECONDS = 75


@app.command()
def serve(host: str = "127.0.0.1", port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Serve the pages and the HTTP API, and finish the dense index behind them."""
    import uvicorn

    from service.logs import log_as_json
    from service.web.app import create_app

    log_as_json()
    engine = open_engine()
    warn(*engine.status().warnings)
    application = create_app(engine, host)
    err.print(f"Evrak: http://{f'[{host}]' if ':' in host else host}:{port}/")
    # Uvicorn's access log would hold whole addresses, and a search page's address holds the query.
    uvicorn.run(
        application,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )


@app.command()
def mcp() -> None:
    """Offer search, look-up, analysis, masking and the letter check to an MCP client on standard input and output."""
    from service.mcp import create_server

    create_server(open_engine()).run("stdio")
