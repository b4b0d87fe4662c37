"""Who is asking, and what their role allows."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from service.access.errors import Forbidden

# Each role may do all that the one before it may.
Role = Literal["search", "clerk", "admin"]
ROLE_NAMES: dict[Role, str] = {"search": "yalnızca arama", "clerk": "memur", "admin": "yönetici"}
ALL_UNITS = "*"


class Principal(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    kind: Literal["user", "key", "local"] = Field(description="`local` has no credential, and reaches no stored case")
    role: Role
    units: tuple[str, ...] = Field(default=(), description="A clerk's own units; `*` stands for all")

    def has(self, role: Role) -> bool:
        return get_args(Role).index(self.role) >= get_args(Role).index(role)

    def require(self, role: Role) -> None:
        if not self.has(role):
            raise Forbidden(f"Bu işlem için {ROLE_NAMES[role]} yetkisi gerekir; yetkiniz: {ROLE_NAMES[self.role]}.")

    @property
    def owns_every_unit(self) -> bool:
        return self.role == "admin" or (self.role == "clerk" and ALL_UNITS in self.units)

    def owns(self, unit: str | None, kept_by: str | None) -> bool:
        """Whether a case may be read and changed. `kept_by` registered it, and has it until another takes it up."""
        return self.owns_every_unit or (self.role == "clerk" and (unit in self.units or kept_by == self.name))


# No account can take these names, since an account's name has no brackets.
LOCAL = Principal(name="(yerel)", kind="local", role="clerk")
COMMAND_LINE = Principal(name="(komut satırı)", kind="local", role="admin")
RETENTION = Principal(name="(saklama süresi)", kind="local", role="admin")
