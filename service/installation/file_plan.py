"""The institution's file plan (Standart Dosya Planı), as imported from its CSV."""

from pydantic import BaseModel, ValidationError

from agents.drafting.file_plan import FilePlan, read_file_plan
from corpus.files import write_atomically
from service.errors import InstallationError
from service.installation.home import Home

FORMAT = 1


class _Stored(BaseModel):
    format: int = FORMAT
    plan: FilePlan


def import_file_plan(home: Home, data: bytes) -> FilePlan:
    plan = read_file_plan(data)
    write_atomically(home.file_plan, _Stored(plan=plan).model_dump_json().encode())
    return plan


def load_file_plan(home: Home) -> FilePlan | None:
    try:
        return _Stored.model_validate_json(home.file_plan.read_bytes()).plan
    except FileNotFoundError:
        return None
    except ValidationError as error:
        raise InstallationError(f"{home.file_plan} bozuk; planı `evrak file-plan` ile yeniden aktarın.") from error
