from agents.memo import once, one_document


def test_work_is_shared_within_a_document_and_not_kept_after_it():
    split = once(str.split)
    with one_document():
        first = split("a b")
        assert split("a b") is first and split("c") == ["c"]
    assert split("a b") is not first
    with one_document():
        assert split("a b") is not first
