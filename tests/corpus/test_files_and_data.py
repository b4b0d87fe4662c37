import pytest
import yaml

from corpus.datafiles import parse_yaml
from corpus.files import replacing
from corpus.turkish.numbers import ordinal_ending, ordinal_word, value_in_words
from corpus.turkish.sentences import sentence_spans


def test_codes_stay_text_and_plain_numbers_do_not():
    assert parse_yaml("[01234567, 622.10, 12:30, no, 7, 0.5, true]") == [
        "01234567",
        "622.10",
        "12:30",
        "no",
        7,
        0.5,
        True,
    ]
    assert parse_yaml("657: [7]", as_text=True) == {"657": ["7"]}


def test_a_repeated_key_is_refused_by_name():
    with pytest.raises(yaml.YAMLError, match="hukuk"):
        parse_yaml("units: {hukuk: a, hukuk: b}")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a").write_text("eski")
    with pytest.raises(KeyError), replacing(path) as partial:
        partial.write_text("yarım")
        raise KeyError
    assert [file.read_text() for file in tmp_path.iterdir()] == ["eski"]


def test_ordinals_are_written_and_read():
    assert [ordinal_ending(n) for n in (2, 4, 6, 40, 100, 1000)] == ["nci", "üncü", "ncı", "ıncı", "üncü", "inci"]
    assert [ordinal_word(n) for n in (4, 12)] == ["dördüncü", "on ikinci"]
    assert [value_in_words(words) for words in ("yuz yirmi dorduncu", "iki bin on bes")] == [124, 2015]


def test_sentences_have_their_place_in_the_text():
    text = "Dr. Ali 5. katta\noturuyor.  Şunlar gerekir;\n\nkimlik.\n\nSon"
    assert [text[start:end][:7] for start, end in sentence_spans(text)] == ["Dr. Ali", "Şunlar ", "Son"]
