"""An intake system written against the client that openapi-python-client makes. It runs in that tool's environment."""

import io
import sys
from datetime import date

from evrak_client import AuthenticatedClient, models
from evrak_client.api.cases import close_case_v1_cases_case_id_close_post as close
from evrak_client.api.cases import download_draft_v1_cases_case_id_draft_get as draft
from evrak_client.api.cases import events_v1_events_get as events
from evrak_client.api.cases import list_cases_v1_cases_get as cases
from evrak_client.api.cases import register_case_v1_cases_post as register
from evrak_client.api.cases import review_case_v1_cases_case_id_review_post as review
from evrak_client.types import File

address, key, text = sys.argv[1:]
client = AuthenticatedClient(address, key, httpx_args={"trust_env": False}, timeout=120)


def paper():
    files = [File(io.BytesIO(text.encode()), "dilekce.txt"), File(io.BytesIO(b"Makbuz"), "ek.txt")]
    return models.RegisterCaseV1CasesPostFilesBody(file=files, external_id="e-1", received=date(2026, 3, 3))


case, again = (register.sync(client=client, body=paper(), idempotency_key="1") for _ in range(2))
assert (again.id, case.attachments[0].name) == (case.id, "ek.txt")
assert register.sync(client=client, body=models.PostedText(text=text)).external_id is None
case = review.sync(case.id, client=client, body=models.Verdict(version=case.version, unit="hukuk"))
assert draft.sync(case.id, client=client).payload.read(2) == b"PK"
assert close.sync(case.id, client=client, body=models.Closing(version=1)).code == "stale_version"
close.sync(
    case.id, client=client, body=models.Closing(version=case.version, reply_number="E-5", reply_date=date(2026, 3, 9))
)
assert cases.sync(client=client, external_id="e-1").cases[0].reply_date == date(2026, 3, 9)
followed = [event.action for event in events.sync(client=client).events if event.external_id == "e-1"]
assert followed == ["registered", "corrected", "closed"]
