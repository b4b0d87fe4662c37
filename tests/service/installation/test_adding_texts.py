import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from agents.state import Submission
from indexing.results import SearchRequest
from service.access.principal import LOCAL
from service.database import Database
from service.engine import Engine
from service.installation import additions
from service.installation.additions import Source
from service.installation.home import Home
from service.installation.regulations import Offered
from service.installation.setup import set_up
from service.legislation.affected import affected_in
from service.legislation.editing import add_texts, remove_texts
from service.legislation.sharing import SharedTexts, is_shared
from service.settings import Settings
from service.web.services import CaseServices
from tests.small_corpus import DIRECTIVE, LAWS, PETITION, write_corpus

ID = "yemekhane-yonergesi"
OTHER_BODYS = "YEMEKHANE YÖNERGESİ\n\nMADDE 1- (1) Kartsız personele ve misafirlere akşam servisi yapılmaz.\n"


def installed(folder, **fields):
    settings = Settings(home=folder / "home", corpus=None, **fields)
    set_up(settings, corpus=str(write_corpus(folder / "corpus")), profile="lexical")
    return settings


@pytest.fixture
def settings(tmp_path):
    return installed(tmp_path)


def add(settings, *texts):
    offered = [Offered(f"{n}.txt", Source(name=f"{n}.txt"), text.encode()) for n, text in enumerate(texts)]
    return add_texts(settings, offered).outcomes


def meal(settings):
    return Engine(settings).article(ID, "2").text


def test_a_batch_is_one_switch_and_loses_no_text_to_a_shared_title(settings):
    before = Home(settings.home).installation().generation
    first, refused, other = add(settings, DIRECTIVE, "Bu bir duyurudur.", OTHER_BODYS)
    assert (first.id, first.kind, first.articles) == (ID, "yonerge", 2)
    assert "madde bulunamadı" in refused.error and other.id != ID
    assert Home(settings.home).installation().previous == before

    [newer] = add(settings, DIRECTIVE.replace("on ikide", "on üçte"))
    assert newer.id == ID and "on üçte" in meal(settings)
    assert sorted(Engine(settings).status().corpus.added) == sorted([ID, other.id])


def test_a_newer_parser_reads_the_kept_source_again(settings, monkeypatch):
    add(settings, DIRECTIVE.replace("(1) Öğle", "(1) (Değişik:RG-1/2/2020-31026) Öğle"))
    path = additions.addition_path(Home(settings.home), ID)
    path.write_text(path.read_text(encoding="utf-8").replace("on ikide", "yanlış okundu"), encoding="utf-8")
    monkeypatch.setattr(additions, "PARSER_VERSION", additions.PARSER_VERSION + 1)
    set_up(settings)
    assert "on ikide" in meal(settings)


def test_what_the_first_release_stored_survives_an_offline_upgrade(settings, tmp_path):
    home = Home(settings.home)
    law = {"law": "2024-15-genelge", "title": "Pazar Genelgesi", "added": True}
    article = {
        "law": law["law"],
        "law_title": law["title"],
        "article": "1",
        "text": "Tartı denetlenir.",
        "notes": ["Not"],
    }
    home.additions.mkdir()
    record = {"format": 1, "statute": {"law": law, "articles": [article]}, "bundled": False}
    (home.additions / "2024-15-genelge.json").write_text(json.dumps(record), encoding="utf-8")
    store = home.generation(home.installation()).articles
    store.unlink()
    with closing(sqlite3.connect(store)) as db, db:
        db.executescript(
            "CREATE TABLE meta (key, value); CREATE TABLE laws (data); CREATE TABLE articles (row, law, data)"
        )
        db.executemany(
            "INSERT INTO meta VALUES (?, ?)", [("format", "1"), ("corpus_sha256", '"0"'), ("origin", "null")]
        )
        db.execute("INSERT INTO laws VALUES (?)", [json.dumps({"law": "9001", "title": "Eski Kanun"})])
        db.execute("INSERT INTO articles VALUES (0, '9001', ?)", [json.dumps(article | {"law": "9001"})])
    set_up(settings)
    store = Engine(settings).corpus.store
    assert [(store.law(name).kind, store.law(name).number) for name in ("9001", law["law"])] == [
        ("kanun", "9001"),
        ("genelge", None),
    ]


def test_all_servers_of_one_database_get_the_same_texts(tmp_path):
    url = f"sqlite:///{tmp_path / 'shared.sqlite'}"
    one, other = (installed(tmp_path / name, database_url=url) for name in "ab")
    with closing(Database(url)) as database:
        shared = SharedTexts(other, database)
        for text in (DIRECTIVE, DIRECTIVE.replace("on ikide", "on üçte")):
            add(one, text)
            shared.synchronise()
            assert meal(other) == meal(one)
        assert additions.source_path(Home(other.home), ID).read_bytes() == text.encode()
        remove_texts(one, [ID])
        shared.synchronise()
    assert Engine(other).status().corpus.added == []


def test_an_update_lists_the_open_cases_whose_articles_changed(settings, tmp_path):
    services = CaseServices(settings, Engine(settings))
    text = PETITION.replace("Yanmayan", "9001 sayılı Kanunun 2 nci maddesi uyarınca yanmayan")
    case, _ = services.cases.register(LOCAL, Submission(text))
    services.database.close()
    title, articles = LAWS["9001"]
    amended = [(heading, label, text.replace("beş gün", "üç gün")) for heading, label, text in articles]
    report = set_up(settings, corpus=str(write_corpus(tmp_path / "new", LAWS | {"9001": (title, amended)})))
    [affected] = affected_in(settings, report.changes)
    assert (affected.number, [ref.article for ref in affected.articles]) == (case.registry_number, ["2"])


def test_search_says_what_it_cannot_know(settings):
    def search(query, **fields):
        return Engine(settings).search(SearchRequest(query=query, **fields))

    absent = search("Sokak Lambaları Yönetmeliği yanmayan lambaların onarılması")
    assert absent.hits and absent.weak and "“Sokak Lambaları Yönetmeliği” kurulu değil" in absent.warnings[0]
    past = search("2005 yılında arı kovanları nereye konulurdu")
    assert (past.as_of, past.hits[0].changed_since) == (date(2005, 1, 1), True)
    assert any("henüz yürürlükte değildi" in warning for warning in past.warnings)
    assert search("arı kovanları", as_of=date(2015, 1, 1)).hits[0].changed_since is False


@pytest.mark.parametrize(("folder", "shared"), [("evrak", False), ("evrak-ortak", True)])
def test_a_database_beside_the_home_is_shared_even_if_its_name_begins_alike(tmp_path, folder, shared):
    settings = Settings(home=tmp_path / "evrak", database_url=f"sqlite:///{tmp_path / folder / 'cases.sqlite'}")
    assert is_shared(settings) is shared
