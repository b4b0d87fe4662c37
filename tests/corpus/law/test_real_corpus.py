import re
from pathlib import Path

import pytest
from rapidfuzz import fuzz

from corpus.datafiles import read_yaml
from corpus.law import names as law_names
from corpus.law.citations import CitationFinder
from corpus.law.digests import built_in_digests
from corpus.law.numbering import read_article_id
from corpus.law.sources import PINNED_SHA256
from corpus.turkish import fold
from corpus.turkish.numbers import value_in_words

WORD = "bir|iki|uc|dort|bes|alti|yedi|sekiz|dokuz|on|yirmi|otuz|kirk|elli|altmis"
PERIOD = re.compile(rf"\b(\d+|(?:(?:{WORD}) ?)+?)(?:[iu]?nc[iu])? (is gunu|gun|hafta|ay|yil)")


def test_the_whole_pinned_corpus_is_read(real_corpus, real_law_store):
    assert (real_corpus.sha256, real_corpus.warnings) == (PINNED_SHA256, [])
    assert sum(law.in_force and not (law.added or law.part_of) for law in real_law_store.laws()) == 917


@pytest.mark.parametrize(
    ("law", "article", "heading", "opening", "ending"),
    [
        ("3071", "7", "Dilekçenin incelenmesi", "Türk vatandaşlarının", "ayrıca bildirilir."),
        ("657", "125", "Disiplin cezalarının", "Devlet memurlarına verilecek", "engel teşkil etmez."),
        ("7201", "7/a", "Elektronik tebligat", "Aşağıda belirtilen", "yönetmelikle belirlenir."),
        ("5018", "ek 1", "", "Türkiye Büyük Millet Meclisi", "yerine getirilir."),
        ("2429", "geçici 1", "", "31 Aralık 1999", "saklıdır."),
        ("657", "239", "", "Bu Kanun", "yürütür."),
    ],
)
def test_exactly_the_article(real_law_store, law, article, heading, opening, ending):
    found = real_law_store.article(law, article)
    assert (found.heading or "").startswith(heading)
    assert found.text.startswith(opening) and found.text.endswith(ending)
    assert not found.repealed and found.source_url


@pytest.mark.parametrize(
    ("law", "last"),
    [
        ("2709", 177),
        ("4721", 1030),
        ("6098", 649),
        ("6102", 1535),
        ("5237", 345),
        ("657", 239),
        ("213", 417),
        ("2004", 370),
    ],
)
def test_no_number_is_missing_from_the_great_codes(real_law_store, law, last):
    numbers = {int(entry.article) for entry in real_law_store.contents(law) if entry.article.isdigit()}
    assert numbers == set(range(1, last + 1))


def test_status_and_outline(real_law_store):
    states = [
        real_law_store.article(*ref).repealed
        for ref in [("1136", "33"), ("1136", "14"), ("1211", "44"), ("213", "400")]
    ]
    assert states == [True, False, False, True]
    assert real_law_store.article("TBK", "512").divisions[-3:] == [
        "Birinci Ayırım: Vekâlet Sözleşmesi",
        "D. Sona ermesi",
        "I. Sebepleri",
    ]
    assert real_law_store.law("4483").accepted.year == 1999


def test_every_article_can_be_looked_up_and_holds_no_marker(real_law_store):
    articles = real_law_store.articles()
    assert [name for name in {article.article for article in articles} if read_article_id(name) != name] == []
    assert not [article.law for article in articles if re.search(r"\[\d+\]", article.text)]


def test_wholly_repealed_laws_resolve_as_repealed(real_law_store):
    text = "818 sayılı Kanunun 41. maddesi, 765 sayılı TCK m. 491, HUMK m. 74"
    assert [citation.status for citation in CitationFinder(real_law_store).find(text)] == ["repealed"] * 3


def test_of_two_laws_with_one_number_the_one_with_the_article_is_cited(real_law_store):
    (citation,) = CitationFinder(real_law_store).find("3201 sayılı Kanunun 55. maddesi")
    assert (citation.law, citation.status) == ("3201-1937", "current")


def test_every_listed_name_leads_to_its_law(real_law_store):
    laws = read_yaml(Path(law_names.__file__).parent / "data/names.yaml")["in_force"]
    assert len(laws) >= 150
    assert [name for law, names in laws.items() for name in names if real_law_store.law(name).law != str(law)] == []
    finder = CitationFinder(real_law_store)
    for law, names in laws.items():
        for name in names:
            assert [(found.law, found.article) for found in finder.find(f"{name} m. 1")] == [(str(law), "1")], name


def periods(text):
    return {
        (int(number) if number.isdigit() else value_in_words(number), unit)
        for number, unit in PERIOD.findall(fold(text))
    }


def test_digests_agree_with_the_real_text(real_law_store):
    wrong, checked = [], 0
    for digest in (article for statute in built_in_digests() for article in statute.articles):
        real = real_law_store.article(digest.law, digest.article)
        checked += len(periods(digest.text))
        same_heading = fuzz.partial_ratio(fold(digest.heading), fold(real.heading)) >= 90
        # `altmış ve vergi mahkemelerinde otuz gün` leaves out the first unit.
        unfounded = periods(digest.text) - periods(re.sub(r"\b(otuz|altmış) ve ", r"\1 gün ve ", real.text))
        if real.repealed or not same_heading or unfounded:
            wrong.append((digest.law, digest.article, real.heading, unfounded))
    assert wrong == []
    assert checked > 45
