"""The one reader of YAML and of plain word lists, for shipped data and for an office's own files."""

import re
from pathlib import Path
from typing import Any

import yaml

# The C parser is ten times faster, which shows in the time to start.
_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TAG = "tag:yaml.org,2002:"
# YAML 1.1 would read 01234567 as octal, 622.10 as 622.1, 12:30 as 750 and `on` as true. Here they stay text.
_TYPED = {
    "null": r"~|null|",
    "merge": "<<",
    "bool": r"[Tt]rue|TRUE|[Ff]alse|FALSE",
    "int": r"0|-?[1-9]\d*",
    "float": r"-?(?:0|[1-9]\d*)\.(?:\d*[1-9]|0)(?:e[-+]\d+)?",
    "timestamp": r"\d{4}-\d\d-\d\d",
}


class _TextLoader(_SafeLoader):
    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _TypedLoader(_TextLoader):
    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [(_TAG + kind, re.compile(rf"(?:{pattern})\Z")) for kind, pattern in _TYPED.items()]
    }


def parse_yaml(text: str | bytes, *, as_text: bool = False) -> Any:
    """Raises `yaml.YAMLError`. With `as_text` every scalar is text, so that law 657 and article 7 need no quotes."""
    return yaml.load(text, Loader=_TextLoader if as_text else _TypedLoader)


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    return parse_yaml(path.read_bytes(), as_text=as_text)


def read_lines(path: Path) -> list[list[str]]:
    """The words of each line of a plain list, without its `#` comment lines."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]
