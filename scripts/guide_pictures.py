"""Takes the pictures of the clerks' guide, on the installed law and a temporary database of fictional cases."""

import io
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from PIL import Image
from playwright.sync_api import Page, sync_playwright
from reportlab.pdfgen.canvas import Canvas

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from corpus import clock  # noqa: E402
from service.access.accounts import Accounts  # noqa: E402
from service.database import Database  # noqa: E402
from service.settings import Settings  # noqa: E402
from service.web.access import SESSION_COOKIE  # noqa: E402
from tests import reading_samples  # noqa: E402, F401 - registers the font `Sample`
from tests.live_server import serving  # noqa: E402

PICTURES = ROOT / "service/web/pages/static/guide"
PASSWORD = "kılavuz için parola"
PETITIONS = [
    (27, "Deniz Kurgu", "Emlak vergisi iadesi", "Emlak vergisini iki kez ödedim.\nFazla tutarın iadesini arz ederim."),
    (9, "Ece Misal", "Bilgi edinme başvurusu", "Geçen yılki ihale sayısının\nbildirilmesini arz ederim."),
    (14, "Can Denek", "Sokak lambaları", "Sokağımızdaki lambalar iki haftadır yanmıyor.\nOnarılmasını arz ederim."),
    (3, "Oya Numune", "Hizmet belgesi", "Kurumunuzda çalıştığım yıllara ait hizmet\nbelgemin verilmesini arz ederim."),
]  # fmt: skip


def register(api: httpx.Client, days_ago: int, name: str, subject: str, body: str) -> None:
    day, stream = clock.today() - timedelta(days_ago), io.BytesIO()
    text = (
        f"ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE\n\nKonu: {subject}\n\n{body}\n\n{day:%d.%m.%Y}\nAd Soyad: {name}\n"
        "T.C. Kimlik No: 10000000146\nAdres: Örnek Mah. Gül Sok. No: 4 Ankara\nİmza"
    )
    canvas = Canvas(stream)
    lines = canvas.beginText(70, 760)
    lines.setFont("Sample", 18, 27)
    lines.textLines(text)
    canvas.drawText(lines)
    canvas.save()
    api.post(
        "/v1/cases", files={"file": ("dilekçe.pdf", stream.getvalue())}, data={"received": str(day)}
    ).raise_for_status()


def take(page: Page, name: str, address: str) -> None:
    page.goto("about:blank")
    page.goto(address, wait_until="networkidle")
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=80)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        url = f"sqlite:///{folder}/cases.sqlite"
        accounts = Accounts(Database(url))
        accounts.add_user("memur", PASSWORD, "clerk", ["*"])
        session = accounts.sign_in("memur", PASSWORD, "")
        with serving(Settings().home, EVRAK_DATABASE_URL=url, EVRAK_BACKGROUND_INDEXING="false") as api:
            api.headers.pop("X-API-Key", None)
            api.cookies.set(SESSION_COOKIE, session)
            for petition in PETITIONS:
                register(api, *petition)
            origin, size = str(api.base_url), {"width": 1200, "height": 760}
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--lang=tr"])
            context = browser.new_context(base_url=origin, viewport=size, locale="tr-TR")  # type: ignore[arg-type]
            context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": origin}])
            page = context.new_page()
            take(page, "intake", "/yukle")
            take(page, "inbox", "/evrak")
            take(page, "case", "/evrak/1")
            take(page, "draft", "/evrak/1#taslak")
            take(page, "search", "/ara?q=Bilgi edinme başvurusuna kaç günde cevap verilir?")


if __name__ == "__main__":
    main()
