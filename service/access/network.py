"""Which hosts and origins the server answers, so that a foreign web page cannot reach it through a browser."""

from collections.abc import Mapping, Sequence
from ipaddress import ip_address
from urllib.parse import urlsplit

SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def is_loopback(host: str) -> bool:
    """Decided from the text alone: no name is looked up."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower().rstrip(".") == "localhost"


def host_name(authority: str) -> str:
    """`Evrak.Example:8000` gives `evrak.example`, and anything but a host with a port gives an empty string."""
    try:
        parts = urlsplit(f"//{authority}")
        plain = parts.netloc == authority and "@" not in authority and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "").rstrip(".") if plain else ""


class HostPolicy:
    def __init__(self, listening_on: str, allowed_hosts: Sequence[str] = ()) -> None:
        self.on_loopback = is_loopback(listening_on)
        self._allowed = {host.lower().split("://")[-1].strip(" /") for host in allowed_hosts} - {""}
        self._allowed_names = {host_name(host) for host in self._allowed} - {""}

    def refusal(self, method: str, headers: Mapping[str, str]) -> str | None:
        """Why this request is not answered at all, if it is not."""
        host = headers.get("host", "")
        if not self._answers_to(host_name(host)):
            return "Sunucu, Host başlığındaki adla hizmet vermiyor; izinli adlar EVRAK_ALLOWED_HOSTS ile belirlenir."
        if self._is_foreign(method, host, headers):
            return "Başka bir sitenin sayfasından (Origin) gelen istek kabul edilmez."
        return None

    def is_local(self, headers: Mapping[str, str]) -> bool:
        """Whether a request comes from this machine itself, as opposed to through a proxy that runs on it."""
        proxied = any(name in headers for name in _PROXY_HEADERS)
        return self.on_loopback and not proxied and is_loopback(host_name(headers.get("host", "")))

    def _answers_to(self, name: str) -> bool:
        # Beyond loopback everyone signs in, and a rebound name gets no cookie, so the list is optional there.
        return is_loopback(name) or name in self._allowed_names or not (self.on_loopback or self._allowed)

    def _is_foreign(self, method: str, host: str, headers: Mapping[str, str]) -> bool:
        site = headers.get("sec-fetch-site")
        if method not in SAFE_METHODS and site in ("cross-site", "same-site"):
            return True
        origin = headers.get("origin")
        if origin is None or (origin == "null" and site == "same-origin"):
            return False
        scheme, _, authority = origin.lower().partition("://")
        return scheme not in ("http", "https") or authority not in {host.lower(), *self._allowed}
