"""The manual's examples are run, on the real laws that they name, and its links are followed."""

import doctest
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from typer.main import get_command

from service.cli import main
from service.cli.commands import app
from service.engine import Engine
from service.installation.setup import set_up
from service.settings import Settings
from service.web.app import create_app
from tests.reading_samples import pdf, word
from tests.small_corpus import PETITION

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]}
# These change nothing and end by themselves. Any other command is only parsed.
RUN = (
    "search",
    "ask",
    "article",
    "analyze",
    "mask",
    "check",
    "verify",
    "export",
    "status",
    "eval retrieval",
    "eval compare",
)
RUN += ("corpus export",)


def blocks(*languages):
    found = (block for text in PAGES.values() for block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S))
    return [code for language, code in found if language in languages]


def shell_lines(program):
    lines = (line for code in blocks("sh", "console") for line in code.replace("\\\n", " ").split("\n"))
    matches = (re.fullmatch(rf"(?:\$ )?(?:\w+=\S+ )*(?:{program}) +([^ #].*)", line) for line in lines)
    return [shlex.split(match[1], comments=True) for match in matches if match]


COMMANDS = shell_lines(r"(?:\S+/)?evrak|\./run\.sh")


@pytest.fixture(scope="module")
def settings(some_real_laws, tmp_path_factory):
    named = {"6098", *re.findall(r"\b\d{3,4}\b", " ".join(blocks("sh", "console", "python")))}
    settings = Settings(home=tmp_path_factory.mktemp("manual"), corpus=None)
    set_up(settings, corpus=some_real_laws(named), profile="lexical")
    return settings


@pytest.fixture
def desk(settings, tmp_path, monkeypatch):
    """A folder with the files that the examples name."""
    query = {"query": "Dilekçeye kaç günde cevap verilir?", "relevant": [{"law": "3071", "article": "7"}]}
    (tmp_path / "gelen").mkdir()
    for name in ("taslak.txt", "gelen/a.txt"):
        (tmp_path / name).write_text(PETITION, encoding="utf-8")
    for name in ("yazi.docx", "gorus.docx"):
        (tmp_path / name).write_bytes(word(lambda page: page.add_paragraph("3071 sayılı Kanunun 7 nci maddesi")))
    (tmp_path / "dilekce.pdf").write_bytes(pdf(PETITION.split("\n")))
    (tmp_path / "sorgular.jsonl").write_text(json.dumps(query))
    shutil.copytree(ROOT / "eval" / "data", tmp_path / "eval" / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EVRAK_HOME", str(settings.home))
    return tmp_path


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_a_command_exists_and_takes_its_options(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("yedek.zip").touch()
    command, words = get_command(app), words[: words.index(">")] if ">" in words else list(words)
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    command.make_context("evrak", words)


def test_the_commands_that_change_nothing_run(desk, monkeypatch, capsys):
    # The shipped sample is for the whole corpus, and takes long.
    for words in (words for words in COMMANDS if " ".join(words).startswith(RUN) and words != ["eval", "retrieval"]):
        arguments, _, target = "\0".join(words).partition("\0>\0")
        monkeypatch.setattr(sys, "argv", ["evrak", *arguments.split("\0")])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        # The letter is no official one, and fails its check.
        assert (ended.value.code or 0) == (words[0] == "check"), (words, err)
        if target:
            (desk / target).write_text(out, encoding="utf-8")


def test_the_requests_and_the_python_run(settings, desk, monkeypatch):
    client = TestClient(create_app(Engine(settings)), base_url="http://localhost:8000")
    for words in shell_lines("curl"):
        if "-H" in words:
            continue
        path = next(word for word in words if ":8000/" in word).partition(":8000")[2]
        form = dict(words[at + 1].split("=", 1) for at, word in enumerate(words) if word == "-F")
        files = {name: (value[1:], (desk / value[1:]).read_bytes()) for name, value in form.items() if value[0] == "@"}
        body = json.loads(words[words.index("--json") + 1]) if "--json" in words else None
        fields = {name: value for name, value in form.items() if name not in files}
        response = client.request("POST" if form or body else "GET", path, json=body, data=fields, files=files)
        assert response.is_success, (words, response.text)
    monkeypatch.setattr("httpx.post", lambda url, timeout, **options: client.post(url, **options))
    for code in blocks("python"):
        if ">>>" in code:
            assert (
                not doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, "manual", "", 0)).failed
            )
        else:
            exec(code, {})


def test_links_lead_somewhere():
    def anchors(path):
        headings = re.findall(r"^#+ (.+)", PAGES[path], re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
            target = (page.parent / file).resolve() if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []
