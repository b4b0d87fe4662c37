"""Amounts that the law raises every year, so that the printed figure is not today's."""

import re

from corpus.law.article import Article
from corpus.law.numbering import article_in_a_sentence, is_annex
from corpus.law.tables import is_row
from corpus.turkish import fold

REVALUED = "Bu maddedeki parasal tutarlar her yıl yeniden belirlenir"

_AMOUNT = re.compile(r"[Ll]ira|\bY?TL\b|₺|[Kk]uruş")
_YEARLY = re.compile(
    r"her (?:takvim )?yil\w*[^.]{0,400}(?:yeniden degerleme|endeks)|yeniden degerleme oran[^.]{0,200}(?:her|takvim) yil"
    r"|yeniden degerleme oraninda art|endeks[^.]{0,200}her yil"
)
_WHOLE_LAW = re.compile(
    r"bu (?:kanun|yonetmeli[kg])(?:[dt][ae]|[ae] (?:bagli|ekli)|un \d)[^.]{0,200}(?:tutar|miktar|had|limit|deger"
    r"|ceza|vergi|harc)"
)
_OF_ANNEXES = re.compile(r"maktu (?:harc|vergi)|tarife|tablo|vergi (?:miktar|tutar)")
_FINE = re.compile(r"idari para cezas")
_YEARS_FIGURE = re.compile(r"teblig.{0,300}(?:tutar|miktar|had|limit|deger)|(?:tutar|miktar|had|limit).{0,300}teblig")


def flag_revalued(articles: list[Article]) -> None:
    """Warn on each article in force whose amounts its own law revalues, or Law 5326 does as it does every fine."""
    live = [article for article in articles if not article.repealed and not article.placeholder]
    rules = {
        article.article: rule
        for article in live
        if ("değerleme" in article.text or "ndeks" in article.text) and (rule := _yearly_lines(article.text))
    }
    for article in live:
        if _AMOUNT.search(article.text) and (basis := _basis(article, rules)):
            article.warnings.append(f"{REVALUED} ({basis}); metindeki rakam bu yılın tutarı olmayabilir.")


def _yearly_lines(text: str) -> str:
    return "\n".join(line for line in fold(text).split("\n") if _YEARLY.search(line))


def _basis(article: Article, rules: dict[str, str]) -> str | None:
    if article.article in rules:
        return "bu maddeye göre"
    is_tariff = is_annex(article.article) or is_row(article.text)
    for name, rule in rules.items():
        cites = re.search(rf"(?<!\d){re.escape(article.article)} ?[iu]?nc[iu]\b", rule)
        lasting = not name.startswith("gecici") and not article.article.startswith("gecici")
        if cites or (lasting and (_WHOLE_LAW.search(rule) or (is_tariff and _OF_ANNEXES.search(rule)))):
            return article_in_a_sentence(name)
    if _FINE.search(fold(article.text)):
        return "5326 sayılı Kabahatler Kanunu, madde 17/7"
    if any(_YEARS_FIGURE.search(fold(note)) for note in article.notes if "ebliğ" in note):
        return "dipnottaki tebliğe bakın"
    return None
