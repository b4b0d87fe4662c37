"""`evrak adapt`: trains the profile's models, and switches to them if they are better."""

import shutil
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace

from filelock import FileLock, Timeout

from corpus.law.store import ArticleStore
from eval.adaptation import AdaptationReport, judge, judging_queries, split_own
from eval.bank_calibration import calibrate_from_bank
from eval.calibration import LEAST_QUERIES
from eval.held_out import is_held_out, searcher_without
from eval.queries import LabelledQuery
from eval.training_set import training_set
from indexing.dense import DenseIndex, VectorStore
from indexing.searcher import Searcher
from models.fetch import original_weights
from models.install import install_models
from models.loading import Models, load_models
from models.manifest import encoder_identity, model_folders
from models.profiles import Profile
from models.training.adapt import adapt_model
from models.training.examples import TrainingSet
from models.training.loop import Session
from service.errors import InstallationError
from service.installation.current import current_installation
from service.installation.home import Home, Installation
from service.installation.indexer import encode_passages
from service.installation.institution import institution_of
from service.installation.profiles import open_models
from service.reporter import SILENT, Reporter
from service.settings import Settings

ROLES = {"encoder": "Kodlayıcı", "reranker": "Yeniden sıralayıcı"}


def adapt(
    settings: Settings,
    own: Sequence[LabelledQuery] = (),
    *,
    roles: Collection[str] = tuple(ROLES),
    reporter: Reporter = SILENT,
) -> AdaptationReport:
    """Until the last step, which replaces one small file, the installation serves as it did."""
    home, installation = Home(settings.home), current_installation(settings)
    home.adapted.mkdir(exist_ok=True)
    try:
        with (
            FileLock(home.adapted / ".lock", timeout=0),
            closing(ArticleStore(home.generation(installation).articles)) as store,
        ):
            models = open_models(settings, installation.profile)
            index = home.generation(installation).index
            searcher = Searcher.open(store, index, models=models, vectors_root=home.vectors)
            report = _Adaptation(settings, installation, models, searcher, reporter).run(own, roles)
    except Timeout as error:
        raise InstallationError("Bu kurulumda başka bir `evrak adapt` çalışıyor.") from error
    shutil.rmtree(home.adapted / "checkpoints", ignore_errors=True)
    return report


class _Adaptation:
    def __init__(
        self, settings: Settings, installation: Installation, models: Models, searcher: Searcher, reporter: Reporter
    ) -> None:
        self._settings, self._home, self._installation = settings, Home(settings.home), installation
        self._models, self._searcher, self._reporter = models, searcher, reporter

    def run(self, own: Sequence[LabelledQuery], roles: Collection[str]) -> AdaptationReport:
        profile = self._models.profile
        roles = [role for role in ROLES if role in roles and getattr(profile, role)]
        if not roles:
            raise InstallationError(f"{profile.name} profilinde eğitilecek model yok; bkz. `evrak setup --profile`.")
        for role in roles:
            original_weights(getattr(profile, role), download=False)  # their absence should show before the long work
        own_training, own_judging = split_own(own)
        queries = judging_queries(self._searcher, own_judging)
        if len(queries) < LEAST_QUERIES:
            raise InstallationError(
                f"Eğitimin sonucunu sınamak için en az {LEAST_QUERIES} soru gerekir; bu derlemde {len(queries)} var. "
                "Kanunların tamamını `evrak setup` ile kurun."
            )
        self._reporter.say("Sınama için ayrılan kanunların soruları dizinden çıkarılıyor")
        bare = searcher_without(self._searcher, lambda entry: is_held_out(entry.law))
        with self._reporter.bar("Zor rakipler aranıyor") as advance:
            data = training_set(bare, own_training, advance)
        trained = profile.model_copy(update={role: self._train(role, data) for role in roles})
        install_models(trained, self._home.models, device=self._settings.device, download=False)
        models = load_models(trained, self._home.models, device=self._settings.device)
        sides = []
        for side, label in ((self._models, "Kullanılan"), (models, "Eğitilen")):
            if side.encoder:
                table, store = self._searcher.index.table, self._searcher.store
                encode_passages(store, table, side.encoder, self._home, self._reporter)
            with self._reporter.bar(f"{label} modeller sınanıyor") as advance:
                sides.append(judge(self._with(bare, side), queries, advance))
        report = AdaptationReport(
            trained_on=len(data.examples), judged_on=len(queries), before=sides[0], after=sides[1]
        )
        if report.is_better:
            self._adopt(models)
        else:
            self._discard(trained)
        return report.model_copy(update={"adopted": report.is_better})

    def _train(self, role: str, data: TrainingSet) -> object:
        with self._reporter.bar(f"{ROLES[role]} eğitiliyor") as advance:
            session = Session(self._models.device, self._home.adapted / "checkpoints", advance)
            return adapt_model(getattr(self._models.profile, role), data, session, self._home.adapted)

    def _with(self, searcher: Searcher, models: Models) -> Searcher:
        encoder = models.encoder
        dense = DenseIndex.open(searcher.index.table, encoder.identity, self._home.vectors) if encoder else None
        return Searcher(replace(searcher.ranker, dense=dense, encoder=encoder, reranker=models.reranker))

    def _adopt(self, models: Models) -> None:
        home = self._home
        with self._reporter.bar("Puanlar kalibre ediliyor") as advance:
            searcher, institution = self._with(self._searcher, models), institution_of(self._settings)
            calibrate_from_bank(searcher, institution, folder=home.calibration, progress=advance)
        with home.changing():
            # Texts may have been added meanwhile, and a server then encodes them.
            current = current_installation(self._settings)
            if current.profile != self._installation.profile:
                raise InstallationError("Eğitim sürerken profil değişti; eğitilen modeller devreye alınmadı.")
            choice = current.profile.model_copy(update={"definition": models.profile})
            home.activate(current.model_copy(update={"profile": choice}))

    def _discard(self, trained: Profile) -> None:
        in_use, folder = self._models.profile, self._home.models
        if (identity := encoder_identity(trained, folder)) and identity != encoder_identity(in_use, folder):
            shutil.rmtree(VectorStore(self._home.vectors, identity).folder, ignore_errors=True)
        for spec, installed in zip(trained.specs, model_folders(trained, folder), strict=True):
            if installed not in model_folders(in_use, folder) and spec.difference_path:
                shutil.rmtree(installed, ignore_errors=True)
                spec.difference_path.unlink(missing_ok=True)
