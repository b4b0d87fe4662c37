"""The institution's file that this installation uses."""

from agents.institution import Institution, load_institution
from service.installation.home import Home
from service.settings import Settings


def institution_of(settings: Settings) -> Institution:
    home = Home(settings.home)
    return load_institution(settings.institution or (home.institution if home.institution.exists() else None))
