"""What the `large` profile costs on this machine. Speed depends on a model's shape, not on what it has learnt."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from eval.bench.inference import speed_figures
from eval.bench.machine import CannotMeasure, timed
from eval.bench.report import Figure, Measurement
from eval.bench.subject import Subject, stock_beside
from models.fetch import original_weights
from models.install import install_models
from models.loading import load_models
from models.profiles import load_profile

XLM_ROBERTA_LARGE = {
    "vocab_size": 250_002,
    "hidden_size": 1024,
    "intermediate_size": 4096,
    "num_hidden_layers": 24,
    "num_attention_heads": 16,
    "max_position_embeddings": 514,
    "type_vocab_size": 1,
    "layer_norm_eps": 1e-5,
}
_TIMED_QUERIES = 5


def large_models(subject: Subject) -> Measurement:
    if subject.models.profile.encoder is None:
        raise CannotMeasure("Sözcük dağarcığı kurulu kodlayıcıdan alınır; bu profilde kodlayıcı yok.")
    vocabulary = original_weights(subject.models.profile.encoder, download=False)
    passages = subject.some_passages(subject.sizes.large_passages)
    with TemporaryDirectory(prefix="evrak-bench-", ignore_cleanup_errors=True) as temporary:
        folder, device = Path(temporary), subject.models.device
        encoder = _random_model(folder / "encoder", "XLMRobertaModel", vocabulary)
        reranker = _random_model(folder / "reranker", "XLMRobertaForSequenceClassification", vocabulary)
        profile = load_profile("large", encoder=encoder, reranker=reranker)
        report, installing = timed(lambda: install_models(profile, folder / "models", device=device))
        ours, loading = timed(
            lambda: load_models(profile, folder / "models", device=device, threads=subject.models.threads)
        )
        assert ours.encoder
        figures = speed_figures(ours, stock_beside(ours, encoder, reranker), subject.questions, passages)
        query = median(timed(ours.encoder.encode_queries, [text])[1] for text in subject.questions[:_TIMED_QUERIES])
    search = query + ours.rerank_depth / figures["rerank_per_second"].value
    hours = len(subject.table) / figures["encode_per_second"].value / 3600
    megabytes = sum(sum(model.manifest.sizes.values()) for model in report.models) / 1e6
    figures |= {
        "install_seconds": Figure(label="Çevirme ve denetleme, sn", value=installing),
        "load_seconds": Figure(label="Yükleme, sn", value=loading),
        "disk_megabytes": Figure(label="Diskte, MB", value=megabytes),
        "query_ms": Figure(label="Bir sorguyu kodlama, ms", value=query * 1000),
        "search_seconds": Figure(label=f"{ours.rerank_depth} adaylı bir arama (hesapla), sn", value=search),
        "index_hours": Figure(label=f"{len(subject.table)} paragrafı kodlama (hesapla), saat", value=hours),
    }
    notes = ["Ağırlıklar gerçek boyutta ve rastgeledir: süreler geçerlidir, doğruluk hakkında bir şey söylemez."]
    return Measurement(title="large profili", figures=figures, notes=notes + report.warnings)


def _random_model(folder: Path, architecture: str, vocabulary: Path) -> Path:
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.XLMRobertaConfig(num_labels=1, **XLM_ROBERTA_LARGE)
    getattr(transformers, architecture)(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(vocabulary, local_files_only=True).save_pretrained(folder)
    return folder
