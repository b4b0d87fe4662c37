"""What can go wrong between bytes and articles. Messages are Turkish, name the cause and quote no document text."""


class CorpusError(Exception):
    """Base of this package's errors."""


class UnreadableDocument(CorpusError):
    """A file is broken, encrypted or otherwise holds no text that can be read."""


class UnsupportedFormat(UnreadableDocument):
    """A file is of a kind that is not read."""


class DocumentTooLarge(UnreadableDocument):
    """An input is past a stated limit."""


class ReadingUnavailable(CorpusError):
    """The machine failed, not the file: OCR is absent, or a reader was killed. The same bytes may be read later."""


class NotFound(CorpusError):
    """No such law or article."""


class CorpusUnavailable(CorpusError):
    """The law corpus cannot be reached at the given place."""


class InvalidCorpus(CorpusError):
    """What was fetched or added is not a sound corpus or regulation."""
