"""The addresses that pages link to."""

import re
from collections.abc import Mapping
from urllib.parse import quote, urlencode

# To a browser, `//host` and `/\host` are other sites.
_OWN = re.compile(r"/(?![/\\])[!-~]*")


def address(path: str, query: Mapping[str, object] | None = None, **changes: object) -> str:
    """`path` with the parameters that have a value."""
    kept = {name: "1" if value is True else value for name, value in {**(query or {}), **changes}.items() if value}
    return f"{path}?{urlencode(kept)}" if kept else path


def law_address(law: str, article: str | None = None, clause: str | None = None) -> str:
    path = f"/mevzuat/{quote(law, safe='')}" + (f"/{quote(article)}" if article else "")
    return f"{address(path, bent=clause)}#bent" if article and clause else path


def source_address(url: str | None) -> str | None:
    """A law's official page. It comes from the corpus, so anything but a web address is dropped."""
    return url if url and url.lower().startswith(("https://", "http://")) else None


def own_address(asked: str | None, otherwise: str) -> str:
    """Where a form asked to return to, if that is on this server."""
    return asked if asked and _OWN.fullmatch(asked) else otherwise
