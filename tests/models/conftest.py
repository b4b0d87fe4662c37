"""Small, randomly initialised models of the architectures that the profiles use."""

import pytest

from models.install import install_models
from models.loading import load_models
from models.profiles import load_profile

LETTERS = "abcçdefgğhıijklmnoöpqrsştuüvwxyzABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVYZ0123456789.,:;?▁"


def _save_model(folder, class_name, **settings):
    import torch
    import transformers

    pieces = [(piece, 0.0) for piece in ("<s>", "<pad>", "</s>", "<unk>")] + [(letter, -5.0) for letter in LETTERS]
    tokenizer = transformers.XLMRobertaTokenizer(vocab=[*pieces, ("<mask>", 0.0)])
    kind = getattr(transformers, class_name)
    shape = {
        "vocab_size": len(tokenizer),
        "hidden_size": 64,
        "intermediate_size": 320,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "max_position_embeddings": 514,
        "num_labels": 1,
        "initializer_range": 0.15,
    }
    torch.manual_seed(0)
    model = kind(kind.config_class(**shape | settings))
    # New models have zero biases and unit norms, which would hide an export that dropped them.
    with torch.no_grad():
        for parameter in model.parameters():
            if parameter.ndim == 1:
                parameter += torch.randn_like(parameter) * 0.1
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def save_model():
    return _save_model


@pytest.fixture(scope="session")
def small_large_profile(tmp_path_factory):
    sources = tmp_path_factory.mktemp("sources")
    return load_profile(
        "large",
        encoder=_save_model(sources / "encoder", "XLMRobertaModel"),
        reranker=_save_model(sources / "reranker", "XLMRobertaForSequenceClassification"),
    )


@pytest.fixture(scope="session")
def small_large_folder(small_large_profile, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "Çalışma dizini"
    install_models(small_large_profile, folder, device="cuda")
    return folder


@pytest.fixture(scope="session")
def small_large_onnx(small_large_profile, small_large_folder):
    return load_models(small_large_profile, small_large_folder, device="cpu", threads=2)


@pytest.fixture(scope="session")
def small_large_cuda(small_large_profile, small_large_folder):
    return load_models(small_large_profile, small_large_folder)


@pytest.fixture(scope="session")
def small_large_torch(small_large_profile, small_large_folder):
    """What `load_models` gives where there is a card, run on the CPU."""
    from models import loading
    from models.networks import TorchNetwork

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "cuda_available", lambda: True)
        patch.setattr(loading, "TorchNetwork", lambda weights, head, _: TorchNetwork(weights, head, "cpu"))
        return load_models(small_large_profile, small_large_folder)
