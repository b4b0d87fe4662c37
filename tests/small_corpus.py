"""An invented corpus in the mirror's layout, and an invented petition and directive."""

import json

LAWS = {
    "9001": (
        "SOKAK AYDINLATMASI KANUNU",
        [
            ("Amaç", "1", "Bu Kanunun amacı, sokakların ve parkların aydınlatılmasını düzenlemektir."),
            ("Arızaların giderilmesi", "2", "Yanmayan sokak lambaları, bildirimden itibaren beş gün içinde onarılır."),
            ("Elektronik bildirim", "2/A", "Arıza, 2 nci maddedeki süre için elektronik yolla da bildirilebilir."),
            ("Fener harcı", "3", "(Mülga: 1/2/2020-9003/1 md.)"),
        ],
    ),
    "9002": (
        "ARICILIK KANUNU",
        [
            ("Kovanların yeri", "1", "Arı kovanları yerleşim yerlerinden en az iki yüz metre uzağa konulur."),
            ("Balın satışı", "2", "Bal, üreticinin adını taşıyan etiket olmadan satılamaz."),
            ("Oğulun takibi", "3", "Kaçan oğulu sahibi iki gün içinde izlemezse oğul, onu bulanın olur."),
        ],
    ),
}

PETITION = """ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

Sokağımızdaki lambalar iki aydır yanmıyor. Yanmayan sokak lambalarının onarılmasını arz ederim. 02.03.2026

Ad Soyad: Gülizar DENEMEOĞLU
T.C. Kimlik No: 10000000146
Adres: Çınar Mahallesi Ihlamur Sokak No: 4 Örnekkent
İmza
"""

DIRECTIVE = """YEMEKHANE YÖNERGESİ

Amaç
MADDE 1- (1) Bu Yönergenin amacı, kurum yemekhanesinin işleyişini düzenlemektir.

Öğün saatleri
MADDE 2- (1) Öğle yemeği tabldot usulüyle saat on ikide verilir.
"""


def write_corpus(folder, laws=LAWS):
    for number, (title, articles) in laws.items():
        law = folder / "kanunlar" / f"{number}-deneme"
        law.mkdir(parents=True, exist_ok=True)
        body = "\n\n".join(f"{heading}\n\nMadde {label} – {text}" for heading, label, text in articles)
        head = f"# {title} (No. {number})\n\n> Kaynak: deneme\n\n---\n\n{title}\n\nKanun Numarası : {number}"
        (law / "metin.md").write_text(f"{head}\n\n{body}\n", encoding="utf-8")
        metadata = {
            "law_number": number,
            "title": title,
            "slug": law.name,
            "accepted_date": "2010-01-01",
            "effective_status": "in_force",
            "source_url": f"https://example.org/{number}",
            "source_mevzuat_id": number,
            "source_type": "KANUN",
        }
        (law / "ustveri.json").write_text(json.dumps(metadata), encoding="utf-8")
    return folder


def add_text(settings, data, name, law_id=None):
    from service.installation.additions import Source
    from service.installation.regulations import Offered, add_regulations

    return add_regulations(settings, [Offered(name, Source(name=name), data)], law_id).outcomes[0]
