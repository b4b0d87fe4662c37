"""The Turkish names of a case's codes."""

from agents.institution import Institution
from agents.results import UNREADABLE_TYPE
from corpus.turkish import upper
from service.cases.schemas import ReviewState, Status
from service.database.history import Action

STATUS_NAMES: dict[Status, str] = {"open": "Açık", "closed": "Kapalı"}
REVIEW_NAMES: dict[ReviewState, str] = {
    "none": "Gerekmedi",
    "pending": "İnceleme bekliyor",
    "approved": "Onaylandı",
    "corrected": "Düzeltildi",
}
URGENCY_NAMES = {"normal": "Normal", "acele": "Acele", "gunlu": "Günlü"}
ACTION_NAMES: dict[Action, str] = {
    "registered": "Kaydetti",
    "read": "Maskesiz okudu",
    "read_masked": "Başka birimden baktı",
    "original_downloaded": "Aslını indirdi",
    "draft_downloaded": "Taslağı indirdi",
    "approved": "Onayladı",
    "corrected": "Düzeltti",
    "draft_edited": "Taslağı düzenledi",
    "redrafted": "Taslağı yeniden hazırlattı",
    "reanalyzed": "Yeniden çözümletti",
    "assigned": "Görevlendirdi",
    "shared": "Maskeli metni diğer birimlere açtı",
    "unshared": "Maskeli metni diğer birimlere kapattı",
    "noted": "Not ekledi",
    "closed": "Kapattı",
    "reopened": "Yeniden açtı",
    "erased": "Kişisel verileri sildi",
    "exported": "Listeyi dışa aktardı",
    "backed_up": "Yedek aldı",
    "restored": "Yedekten geri yükledi",
    "signed_in": "Oturum açtı",
    "account_added": "Hesap ekledi",
    "account_changed": "Yetkiyi değiştirdi",
    "account_removed": "Hesabı kaldırdı",
    "account_confirmed": "Hesabı onayladı",
    "key_rotated": "Anahtarı yeniledi",
    "registry_advanced": "Kayıt numarasını ilerletti",
    "password_changed": "Parolayı değiştirdi",
}


def type_names(institution: Institution) -> dict[str, str]:
    """The types that a case can be corrected to."""
    return {key: upper(name[:1]) + name[1:] for key, name in institution.rulebook.classification.types.items()}


def type_name(institution: Institution, key: str | None) -> str:
    return "Okunamadı" if key == UNREADABLE_TYPE else type_names(institution).get(key or "", key or "")


def unit_name(institution: Institution, key: str | None) -> str:
    """A unit that has since been removed from the configuration shows as its key."""
    return institution.units[key].name if key in institution.units else key or ""
