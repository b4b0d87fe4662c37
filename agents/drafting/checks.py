"""The format rules of regulation 2646 that a letter's text can show. Each rule gives its fault, or None."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from agents.drafting.letter import BLANK, Letter, parse_letter
from agents.drafting.rank import configured_rank, level
from agents.institution import Institution
from agents.prose.names import is_capitalised
from agents.results import Check
from corpus.turkish import fold
from corpus.turkish.case import ALPHABET
from corpus.turkish.dates import find_dates

MAX_SUBJECT = 120
SEVERAL = "DAĞITIM YERLERİNE"

_GAP = "□"  # stands for a marked blank, which satisfies whatever its place requires
_NUMBER = re.compile(rf"(?:[EZO{_GAP}]-(?:\d+|{_GAP})-(?:\d{{3}}(?:\.\d{{2,3}})*|{_GAP})-(?:\d+|{_GAP})|{_GAP})")
_DATE = re.compile(r"\d{2}\.\d{2}\.\d{4}|\d{1,2} [^\W\d_]+ \d{4}")
_DATIVE = re.compile(r"(?:[iu]n[ae]|lere|lara|l[iu]g[ae]|makama|tay[ae]|daireye|'[ny]?[ae])$")
_PERSON = re.compile(r"(?:sayin|sn\.) ")
_POINTS_TO_REFERENCE = re.compile(r"\bilgi(?:de(?:ki)? | \([a-z]\)| (?:yazi|dilekce|basvuru|genelge|karar|olur))")
_POINTS_TO_ATTACHMENT = re.compile(r"\b(?:ekte(?:dir|ki)?|ekli|ilisikte|yazimiz(?:in)? ekinde)\b")
_QUOTATION = re.compile(r"“[^“”]{0,600}”|\"[^\"]{0,600}\"")
_SPACING = re.compile(r"\w [,.;:!?](?!\.)|[^\W\d_][,;][^\W\d_]|[a-zçğıöşü]{3}\.[A-ZÇĞİÖŞÜ][a-zçğıöşü]")
_AMOUNT = re.compile(
    r"(?<![\d.,])(?:\d{4,15}(?:[.,]\d{1,2})?|\d{1,3}(?:,\d{3}){1,5}\.\d\d|\d{1,3}\.\d\d) ?(?:TL|₺|lira)"
)
_FORMULA = re.compile(r"\b(arz(?: ve |/| / )rica|arz|rica) eder(?:im|iz)\.?$")
_COURTESY = re.compile(r"(?:saygilarimla|saygilarimizla|iyi dileklerimle|bilgilerinize sunulur)[.,]?$")
_SIGNED_MARK = re.compile(r"imzali|^\(?(?:e-)?imza\)?:?$")
_PERIOD = re.compile(
    r"\b(?:gun|gunu|hafta|ay|saat) (?:icinde|icerisinde)|\bkadar\b|\ben gec\b|\bson \w{0,12} ?(?:gun|tarih)"
)


def _body(letter: Letter) -> str:
    return " ".join([*letter.paragraphs, letter.closing]).strip()


def _own_words(letter: Letter) -> str:
    return _QUOTATION.sub("“”", _body(letter))


def _heading(letter: Letter, _: Institution) -> str | None:
    if not letter.heading or letter.heading[0] != "T.C.":
        return "Başlığın ilk satırı “T.C.” olmalıdır."
    if len(letter.heading) < 2 or letter.heading[1] != letter.heading[1].upper():
        return "Başlığın ikinci satırına idarenin adı büyük harflerle yazılmalıdır."
    if any(line.isupper() and " " in line for line in letter.heading[2:]):
        return "Birimin adı yalnızca ilk harfleri büyük yazılmalıdır."
    return None


def _number(letter: Letter, _: Institution) -> str | None:
    if not letter.number:
        return "“Sayı:” satırı yok."
    if not _NUMBER.fullmatch(letter.number):
        return "Sayı dört bölümden oluşmalıdır: E, Z veya O; DETSİS numarası; dosya planı kodu; kayıt numarası."
    return None


def _date(letter: Letter, _: Institution) -> str | None:
    if not letter.date:
        return "Sayı satırının sağında tarih yok."
    if letter.date != _GAP and not (_DATE.fullmatch(letter.date) and find_dates(letter.date)):
        return "Tarih, 01.09.2019 veya 10 Ekim 2019 biçiminde yazılmış geçerli bir gün olmalıdır."
    return None


def _subject(letter: Letter, _: Institution) -> str | None:
    if not letter.subject:
        return "“Konu:” satırı yok."
    if len(letter.subject) > MAX_SUBJECT:
        return "Konu kısa ve öz yazılmalıdır."
    if letter.subject[-1] in ".,;:!?":
        return "Konunun sonuna noktalama işareti konulmaz."
    if not is_capitalised(letter.subject) or (letter.subject.isupper() and " " in letter.subject):
        return "Konuda her kelimenin yalnızca ilk harfi büyük yazılmalıdır."
    return None


def _is_full_name(line: str) -> bool:
    words = line.split(",")[0].split()
    return _GAP in line or (len(words) > 1 and words[-1] == words[-1].upper() and not line.isupper())


def _addressee(letter: Letter, _: Institution) -> str | None:
    if not letter.addressee:
        return "Muhatap yok."
    first = letter.addressee[0]
    if person := _PERSON.match(fold(first)):
        is_right = first.startswith("Sayın ") and _is_full_name(first[person.end() :])
        return None if is_right else "Kişiye “Sayın Ad SOYAD” biçiminde hitap edilmelidir."
    if first == _GAP:
        return None
    capitals = [line for line in letter.addressee if line.isupper()]
    if first not in capitals or not any(_DATIVE.search(fold(line)) for line in capitals):
        return "Muhatap idarenin adı büyük harflerle ve yönelme ekiyle yazılmalıdır (… BAKANLIĞINA)."
    return None


def _references(letter: Letter, _: Institution) -> str | None:
    items = letter.references
    if not items:
        return "Metin bir ilgiye atıf yapıyor, ancak “İlgi:” bölümü yok." if _points_to_reference(letter) else None
    if items[1:] and [item[:2] for item in items] != [f"{mark})" for mark in ALPHABET[: len(items)]]:
        return "İlgiler Türk alfabesine göre a) b) c) ç) biçiminde sıralanmalıdır."
    if not all(item.endswith((".", _GAP)) for item in items):
        return "Her ilginin sonuna nokta konulmalıdır."
    if not all(_GAP in item or "tarih" in fold(item) for item in items) or "bila tarih" in fold(" ".join(items)):
        return "İlgide belgenin tarihi “… tarihli” biçiminde belirtilmelidir."
    days = [found[0].date for item in items if (found := find_dates(item))]
    return None if days == sorted(days) else "İlgiler eskiden yeniye doğru sıralanmalıdır."


def _points_to_reference(letter: Letter) -> bool:
    return bool(_POINTS_TO_REFERENCE.search(fold(_own_words(letter))))


def _text(letter: Letter, _: Institution) -> str | None:
    if not letter.paragraphs and len(letter.closing.split()) < 5:
        return "Yazının metni yok."
    words = _own_words(letter)
    if _SPACING.search(words):
        return "Noktalama işaretinden önce boşluk bırakılmaz, sonra bir boşluk bırakılır."
    if _AMOUNT.search(words):
        return "Sayılar noktayla üçerli gruplanır, kesirler virgülle ayrılır (10.545,72)."
    return None


def _closing(letter: Letter, institution: Institution) -> str | None:
    end = fold(_body(letter)[-80:])
    first = letter.addressee[0] if letter.addressee else ""
    formula = _FORMULA.search(end)
    if formula is None:
        if _COURTESY.search(end) and (_PERSON.match(fold(first)) or _GAP in first):
            return None
        return (
            "Metin “arz ederim.” veya “rica ederim.” ile, kişiye yazılıyorsa “Bilgilerinize sunulur.” gibi bitmelidir."
        )
    if _PERSON.match(fold(first)) or len(letter.heading) < 2 or fold(first) == fold(SEVERAL):
        return None
    rank = configured_rank(first, institution)
    is_above = rank == "above" or (
        rank is None and level(first, institution) >= max(level(letter.heading[1], institution), 1)
    )
    if formula[1] != "arz" and is_above:
        return "Üst veya aynı düzeydeki makama yazılan yazı “arz ederim.” ile bitmelidir."
    if formula[1] != "rica" and rank == "below":
        return "Alt makama yazılan yazı “rica ederim.” ile bitmelidir."
    return None


def _signature(letter: Letter, _: Institution) -> str | None:
    if letter.signature and "imzali" in fold(letter.signature[0]):
        return "İmzalayanın adının üstüne “e-imzalıdır” gibi bir ibare konulmaz."
    lines = [line for line in letter.signature if not _SIGNED_MARK.search(fold(line))]
    if not lines:
        return "İmza bölümü (Ad SOYAD ve unvan) yok."
    if not _is_full_name(lines[0]):
        return "İmzalayanın adı “Ad SOYAD” biçiminde yazılmalıdır."
    if len(lines) < 2 or lines[-1].endswith(" a."):
        return "İmzalayanın adının altında unvanı yer almalıdır."
    return None


def _attachments(letter: Letter, _: Institution) -> str | None:
    items = letter.attachments
    if not items and _POINTS_TO_ATTACHMENT.search(fold(_own_words(letter))):
        return "Metin bir ekten söz ediyor, ancak “Ek:” bölümü yok."
    # A line that ends in its count of pages is a whole item, and not one that wraps.
    if items[1:] and items[0].endswith(")") and not re.match(r"(?:EK-|Ek-)?1\b", items[0]):
        return "Birden fazla ek numaralandırılmalıdır."
    return None


def _distribution(letter: Letter, _: Institution) -> str | None:
    to_several = bool(letter.addressee) and fold(letter.addressee[0]) == fold(SEVERAL)
    if to_several and not letter.distribution:
        return f"Muhatap “{SEVERAL}” ise “Dağıtım:” bölümü bulunmalıdır."
    if letter.distribution[1:] and not to_several:
        return f"Dağıtımlı yazının muhatabı “{SEVERAL}” olmalıdır."
    return None


def _contact(letter: Letter, _: Institution) -> str | None:
    return None if letter.contact else "Sayfanın altında iletişim bilgileri (adres, telefon, e-posta, KEP) yok."


def _urgency(letter: Letter, _: Institution) -> str | None:
    if set(re.findall(r"\w+", letter.urgency)) - {"ACELE", "GÜNLÜDÜR"}:
        return "İvedilik yalnızca “ACELE” veya “GÜNLÜDÜR” ibaresiyle belirtilir."
    body = _body(letter)
    if "GÜNLÜDÜR" in letter.urgency and not (_GAP in body or _PERIOD.search(fold(body))):
        return "GÜNLÜDÜR ibaresini taşıyan yazının metninde süre veya son gün belirtilmelidir."
    return None


@dataclass(frozen=True)
class _Rule:
    name: str
    article: int
    part: str  # of `Letter`, whose blanks the rule reports
    fault: Callable[[Letter, Institution], str | None]


_RULES = (
    _Rule("baslik", 10, "heading", _heading),
    _Rule("sayi", 11, "number", _number),
    _Rule("tarih", 12, "date", _date),
    _Rule("konu", 13, "subject", _subject),
    _Rule("muhatap", 14, "addressee", _addressee),
    _Rule("ilgi", 15, "references", _references),
    _Rule("metin", 16, "paragraphs", _text),
    _Rule("kapanis", 16, "closing", _closing),
    _Rule("imza", 17, "signature", _signature),
    _Rule("ek", 18, "attachments", _attachments),
    _Rule("dagitim", 19, "distribution", _distribution),
    _Rule("iletisim", 24, "contact", _contact),
    _Rule("ivedilik", 26, "urgency", _urgency),
)


def check_letter(text: str, institution: Institution) -> list[Check]:
    """A marked blank passes for what belongs in its place, and the check's message says that it is still open."""
    marked = vars(parse_letter(text))
    letter = Letter(**{name: _with_gaps(value) for name, value in marked.items()})  # type: ignore[arg-type]
    checks = []
    for rule in _RULES:
        fault = rule.fault(letter, institution)
        value = marked[rule.part]
        blanks = BLANK.findall(value if isinstance(value, str) else " ".join(value))
        note = f"Doldurulacak: {', '.join(dict.fromkeys(blanks))}" if blanks else None
        checks.append(Check(rule=rule.name, basis=f"2646/{rule.article}", passed=fault is None, message=fault or note))
    return checks


def _with_gaps(value: str | list[str]) -> str | list[str]:
    return BLANK.sub(_GAP, value) if isinstance(value, str) else [BLANK.sub(_GAP, line) for line in value]
