"""The one table of what ranking may weigh. A file of weights that names anything else is refused."""

from enum import StrEnum


class Feature(StrEnum):
    """Evidence for one candidate. The weighted sum of these orders the candidates."""

    OKAPI = "okapi"  # plain BM25
    TEXT = "text"  # BM25F of the article, with its headings and questions
    PASSAGE = "passage"  # BM25F of its best passage
    QUESTION = "question"  # how nearly the query is one of its questions
    TOPIC = "topic"  # how nearly the query is its heading, or a term that it defines
    COVERAGE = "coverage"  # the share of the typed words, by rarity, that it holds
    DISTINCTIVE_COVERAGE = "distinctive_coverage"  # the same, of the words that its rivals lack
    NAMED_LAW = "named_law"
    CODE = "code"
    TEMPORARY = "temporary"
    FORMULA = "formula"
    NO_QUESTIONS = "no_questions"  # it has less to match, and this makes up for that
    DENSE = "dense"  # the cosine of its nearest passage
    DENSE_QUESTION = "dense_question"  # by how much one of its questions is nearer still
    RERANKER = "reranker"
    # Only a document has these.
    OFFICE_LAW = "office_law"
    ADDRESSED_LAW = "addressed_law"


class Sign(StrEnum):
    """Evidence that the answer is among the candidates at all."""

    ALWAYS = "always"
    UNKNOWN_WORDS = "unknown_words"
    RARE_WORDS = "rare_words"
    QUERY_LENGTH = "query_length"
    BEST_COSINE = "best_cosine"
    BEST_LOGIT = "best_logit"
    # These are the features of the same name, averaged over the candidates by their share of the belief.
    TEXT = "text"
    PASSAGE = "passage"
    QUESTION = "question"
    COVERAGE = "coverage"
    NAMED_LAW = "named_law"
    NO_QUESTIONS = "no_questions"


STRENGTHS = {Sign(feature.value): feature for feature in Feature if feature.value in set(Sign)}
