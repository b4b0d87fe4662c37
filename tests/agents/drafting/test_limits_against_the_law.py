"""The remedies and time limits in our data, against the words of the real law."""

import re
import tarfile

import pytest

from agents.datafiles import load_data
from agents.layout.wording import cue_form
from agents.rules.patterns import CUE_FORM, compile_patterns
from agents.triage.limits import period_of
from corpus.turkish.numbers import IN_WORDS, value_in_words
from tests.agents.letter_states import RULES

REMEDIES = load_data("letters.yaml")["remedies"]
PROVISIONS = [pair for remedy in REMEDIES.values() for pair in remedy.get("provisions", {}).items()]
LIMITS = [limit for limit in RULES.time_limits.values() if not limit.basis.startswith("yonetmelik-")]
UNITS = {"days": "gun", "working_days": "is ?gun", "weeks": "hafta"}


@pytest.fixture(scope="module")
def article(shared_data):
    wanted = {basis.partition("/")[0] for basis in [*dict(PROVISIONS), *(limit.basis for limit in LIMITS)]}
    texts = {}
    with tarfile.open(shared_data / "acik-mevzuat-b0ecaf1.tar.xz") as archive:
        for member in archive:
            law = member.name.split("/")[-2:][0].partition("-")[0]
            if law in wanted and member.name.endswith("metin.md") and "yururlukten" not in member.name:
                texts.setdefault(law, []).append(archive.extractfile(member).read().decode())

    def find(basis):
        law, _, number = basis.partition("/")
        # Where laws share a number, the one meant is by far the longest.
        return _article(max(texts[law], key=len), number)

    return find


def _article(text, number):
    labels = list(re.finditer(r"(?im)^madde\s+(\d+(?:/\w)?)\s*[-–—]", text))
    index = next(index for index, label in enumerate(labels) if label[1].upper() == number)
    return cue_form(" ".join(text[labels[index].end() : labels[index + 1].start()].split()))


@pytest.mark.parametrize(("basis", "words"), PROVISIONS)
def test_a_remedy_is_in_its_article(article, basis, words):
    assert cue_form(words).rstrip() in article(basis)


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: f"{limit.basis} {period_of(limit)}")
def test_a_time_limit_is_in_its_article(article, limit):
    periods = compile_patterns(rf"({IN_WORDS}|\d+ ){UNITS[limit.unit]}", " %s", CUE_FORM).findall(article(limit.basis))
    assert limit.length in [int(period) if period.strip().isdigit() else value_in_words(period) for period in periods]
