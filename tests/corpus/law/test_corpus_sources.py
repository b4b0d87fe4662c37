import hashlib
import io
import json
import shutil
import socket
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from corpus.errors import CorpusUnavailable, InvalidCorpus
from corpus.law import sources
from corpus.law.sources import load_corpus


def write_law(root, folder, number, title, *, status="in_force", accepted="1965-07-14"):
    place = root / "kanunlar" / folder
    place.mkdir(parents=True)
    (place / "metin.md").write_text("Amaç:\n\nMadde 1 – Işık sağlığı korunur.\n", encoding="utf-8")
    metadata = {"law_number": number, "title": title, "effective_status": status, "accepted_date": accepted}
    (place / "ustveri.json").write_text(json.dumps(metadata), encoding="utf-8")
    return place


@pytest.fixture
def folder(tmp_path):
    root = tmp_path / "Çalışma dizini" / "mevzuat-abc"
    write_law(root, "657-a", "657", "MEMURLAR KANUNUNUN YÜRÜRLÜKTEN KALDIRILMIŞ HÜKÜMLERİ", status="repealed")
    write_law(root, "657-b", "657", "HARİTA İLE İLGİLİ KANUN", accepted="1925-04-22")
    write_law(root, "657-c", "657", "MEMURLAR KANUNU")
    write_law(root, "657-d", "657", "BİR KANUN HÜKMÜNDE KARARNAME", status="repealed", accepted="")
    write_law(root, "818-a", "818", "BORÇLAR KANUNUNUN YÜRÜRLÜKTEN KALDIRILMIŞ HÜKÜMLERİ", status="repealed")
    (root / "README.md").write_text("Not part of the hash.", encoding="utf-8")
    return root


def pack(folder, kind):
    return shutil.make_archive(str(folder.parent / "derlem"), kind, folder.parent, folder.name)


@pytest.fixture
def server(folder):
    pack(folder, "gztar")
    httpd = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=str(folder.parent)))
    threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
    yield f"http://127.0.0.1:{httpd.server_port}"
    httpd.shutdown()
    httpd.server_close()


def test_ids_never_let_old_text_shadow_current_law(folder):
    statutes = load_corpus(str(folder)).statutes
    assert [(statute.law.law, statute.articles[0].repealed) for statute in statutes] == [
        ("657-mulga", True),
        ("657-1925", False),
        ("657", False),
        ("khk-657", True),
        ("818", True),
    ]
    assert statutes[1].law.title == "Harita ile İlgili Kanun"


def test_the_hash_is_of_the_law_files_in_path_order(folder):
    files = sorted(path for path in (folder / "kanunlar").rglob("*") if path.is_file())
    assert load_corpus(str(folder)).sha256 == hashlib.sha256(b"".join(map(type(folder).read_bytes, files))).hexdigest()


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar", "inner folder", "outer folder"])
def test_every_packaging_gives_the_same_corpus(folder, kind):
    location = {"inner folder": folder / "kanunlar", "outer folder": folder.parent}.get(kind) or pack(folder, kind)
    packed, plain = load_corpus(str(location)), load_corpus(str(folder))
    assert (packed.statutes, packed.sha256) == (plain.statutes, plain.sha256)


@pytest.mark.parametrize("encoding", ["cp1254", "utf-8-sig", "utf-16"])
def test_a_law_saved_on_windows(folder, encoding):
    before = load_corpus(str(folder)).statutes
    path = folder / "kanunlar" / "657-c" / "metin.md"
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_corpus(str(folder)).statutes == before


def test_progress_counts_laws(folder):
    seen = []
    load_corpus(str(folder), progress=lambda done, total: seen.append((done, total)))
    assert seen == [(done, 5) for done in range(1, 6)]


def test_a_broken_law_is_named_and_the_rest_is_read(folder):
    (write_law(folder, "1-bozuk", "1", "A") / "ustveri.json").write_text("{", encoding="utf-8")
    (write_law(folder, "2-eksik", "2", "B") / "metin.md").unlink()
    (write_law(folder, "3-bos", "3", "C") / "metin.md").write_text("Boş sayfa", encoding="utf-8")
    corpus = load_corpus(str(folder))
    assert len(corpus.statutes) == 5
    assert [warning.split()[0] for warning in corpus.warnings] == ["1-bozuk", "2-eksik", "3"]


def test_the_default_download_must_match_its_hash(folder, server, monkeypatch):
    url, expected = f"{server}/derlem.tar.gz", load_corpus(str(folder)).sha256
    monkeypatch.setattr("corpus.law.sources.PINNED_URL", url)
    with pytest.raises(InvalidCorpus, match="SHA-256"):
        load_corpus(None)
    monkeypatch.setattr("corpus.law.sources.PINNED_SHA256", expected)
    assert load_corpus(None).origin == url


def test_an_operators_url_needs_no_hash_and_its_secrets_are_not_kept(server):
    url = server.replace("//", "//kullanici:parola@") + "/derlem.tar.gz?token=gizli"
    assert load_corpus(url).origin == f"{server}/derlem.tar.gz"


def test_a_missing_page(server):
    with pytest.raises(CorpusUnavailable, match="404"):
        load_corpus(f"{server}/yok.zip")


@pytest.mark.parametrize(("listening", "cause"), [(False, "bağlantı hatası"), (True, "zaman aşımı")])
def test_a_server_that_refuses_or_never_answers(monkeypatch, listening, cause):
    monkeypatch.setattr(sources, "READ_SECONDS", 0.05)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listening:
            silent.listen()
        with pytest.raises(CorpusUnavailable, match=cause):
            load_corpus(f"http://127.0.0.1:{silent.getsockname()[1]}/derlem.zip")


def test_a_missing_path_and_an_empty_folder(tmp_path):
    with pytest.raises(CorpusUnavailable, match="bulunamadı"):
        load_corpus(str(tmp_path / "yok"))
    with pytest.raises(InvalidCorpus, match="Beklenen düzen"):
        load_corpus(str(tmp_path))


@pytest.mark.parametrize("kind", ["zip", "gztar", "xztar"])
def test_a_cut_archive(folder, kind):
    path = folder.parent / pack(folder, kind)
    path.write_bytes(path.read_bytes()[:400])
    with pytest.raises(InvalidCorpus, match="Arşiv açılamadı"):
        load_corpus(str(path))


def test_an_archive_is_never_written_out(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(folder)
    with tarfile.open(tmp_path / "a.tar", "w") as tar:
        tar.add(folder / "kanunlar", "kanunlar")
        tar.addfile(tarfile.TarInfo("../kacak.txt"), io.BytesIO())
    assert len(load_corpus(str(tmp_path / "a.tar")).statutes) == 5
    assert not list(tmp_path.rglob("kacak.txt"))


@pytest.mark.parametrize("limit", ["MAX_CORPUS_BYTES", "MAX_CORPUS_FILES"])
def test_a_corpus_past_a_limit(folder, monkeypatch, limit):
    monkeypatch.setattr(sources, limit, 3)
    with pytest.raises(InvalidCorpus, match="sınırını"):
        load_corpus(pack(folder, "zip"))
