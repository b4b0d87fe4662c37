"""The credential that a first start hands to the user who started the server."""

from dataclasses import dataclass
from pathlib import Path

from corpus.files import replacing
from service.access.accounts import Accounts, new_key

KEY_FILE = "local.key"


@dataclass(frozen=True)
class Welcome:
    link_token: str
    key_file: Path
    new_key: str | None


def welcome(accounts: Accounts, home: Path) -> Welcome | None:
    """A fresh sign-in link, and a key if there was none. Nothing once the operator has added accounts."""
    if accounts.exist():
        return None
    path, key = home / KEY_FILE, None
    holder = accounts.holder_of(path.read_text(encoding="utf-8").strip()) if path.exists() else None
    if holder:
        name = holder.name
    else:
        key = new_key()
        with replacing(path, private=True) as partial:
            partial.write_text(f"{key}\n", encoding="utf-8")
        name = accounts.add_first_key(key)
    return Welcome(accounts.sign_in_link(name), path, key)
