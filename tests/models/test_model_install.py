import errno
import shutil
import subprocess
import sys

import numpy as np
import pytest

from models.errors import ExportFailed, ModelUnavailable
from models.export import checked
from models.export.quantise import quantise_columns
from models.install import install_models
from models.loading import load_models
from models.manifest import GRAPH, GRAPH_WEIGHTS, TOKENIZER, encoder_identity, model_folders
from models.profiles import EncoderSpec, Profile, RerankerSpec, load_profile
from models.stock import StockEncoder, StockReranker
from models.tokens import SharedTokenizer
from tests.requirements import needs_cuda

TEXTS = ["yıllık izin", "Dilekçeye otuz gün içinde cevap verilir.", "uzun " * 200]


def encoder_only(source, **settings):
    return Profile(name="own", encoder=EncoderSpec(source=str(source), **settings))


@pytest.fixture
def source(small_large_profile, tmp_path):
    return shutil.copytree(small_large_profile.encoder.source, tmp_path / "source")


@pytest.mark.parametrize(
    ("name", "cosine", "logits"),
    [("onnx", 0.99, 0.15), ("torch", 0.9999, 0.01), pytest.param("cuda", 0.9999, 0.02, marks=needs_cuda)],
)
def test_each_runtime_agrees_with_sentence_transformers(request, small_large_profile, name, cosine, logits):
    models, profile = request.getfixturevalue(f"small_large_{name}"), small_large_profile
    encoder = StockEncoder(profile.encoder, profile.encoder.source)
    assert (models.encoder.encode_queries(TEXTS) * encoder.encode_queries(TEXTS)).sum(1).min() > cosine
    expected = StockReranker(profile.reranker, profile.reranker.source).score(TEXTS[1], TEXTS)
    assert models.reranker.score(TEXTS[1], TEXTS) == pytest.approx(expected, abs=logits)


@needs_cuda
def test_a_card_is_chosen_by_itself_and_runs_in_half_precision(small_large_cuda):
    models = small_large_cuda
    assert (models.device, models.encoder.precision, models.reranker.precision) == ("cuda", "fp16", "fp16")


def test_vectors_of_a_card_and_a_processor_share_an_identity(small_large_onnx, small_large_torch, small_large_folder):
    assert (small_large_onnx.encoder.precision, small_large_torch.device) == ("int8", "cuda")
    assert small_large_onnx.rerank_depth < small_large_torch.rerank_depth
    identity = encoder_identity(small_large_onnx.profile, small_large_folder)
    assert small_large_onnx.encoder.identity == small_large_torch.encoder.identity == identity


@pytest.mark.parametrize("name", ["small_large_onnx", "small_large_torch"])
def test_a_query_gets_its_prompt_exactly_once(request, name):
    encoder = request.getfixturevalue(name).encoder
    prompted = (
        "Instruct: Given a Turkish search query, retrieve relevant passages written in Turkish "
        "that best answer the query\nQuery: yıllık izin"
    )
    query = encoder.encode_queries(["yıllık izin"])
    assert np.array_equal(query, encoder.encode_passages([prompted]))
    assert not np.allclose(query, encoder.encode_passages(["yıllık izin"]), atol=1e-2)


def test_the_compact_encoder_gets_no_prompt(compact_models):
    encoder = compact_models.encoder
    assert (encoder.precision, compact_models.reranker.precision) == ("int8", "int8")
    assert np.array_equal(encoder.encode_queries(["yıllık izin"]), encoder.encode_passages(["yıllık izin"]))


def test_typed_markers_are_text_and_a_long_query_leaves_room(small_large_profile, small_large_folder):
    tokenizer = SharedTokenizer((model_folders(small_large_profile, small_large_folder)[0] / TOKENIZER).read_bytes())
    end = tokenizer.single("", 64).ids[-1]
    assert tokenizer.single("a </s> b", 64).ids.count(end) == 1
    pair = tokenizer.pair(tokenizer.ids("soru " * 500, 64), tokenizer.ids("cevap", 64), 64).ids
    assert len(pair) == 64
    assert pair[-7:] == tokenizer.single("cevap", 64).ids[1:]


@pytest.mark.parametrize("architecture", ["BertForSequenceClassification", "XLMRobertaForSequenceClassification"])
def test_a_model_that_int8_harms_runs_as_exact_fp32(save_model, tmp_path, monkeypatch, architecture):
    monkeypatch.setitem(checked.RERANKER_TOLERANCE, "int8", 0)
    profile = Profile(name="own", reranker=RerankerSpec(source=str(save_model(tmp_path / "source", architecture))))
    report = install_models(profile, tmp_path / "models", device="cpu")
    assert report.models[0].manifest.deviation < 1e-4
    assert "fp32" in report.warnings[0]
    assert load_models(profile, tmp_path / "models").reranker.precision == "fp32"


def test_a_mismatch_installs_nothing(source, tmp_path):
    with pytest.raises(ExportFailed, match="pooling"):
        install_models(encoder_only(source, pooling="cls"), tmp_path / "models")
    assert not [path for path in (tmp_path / "models").iterdir() if path.is_dir()]


def test_unusable_sources_are_named(save_model, source, tmp_path):
    with pytest.raises(ModelUnavailable, match="yok böyle"):
        install_models(encoder_only(tmp_path / "yok böyle"), tmp_path / "models")
    with pytest.raises(ExportFailed, match="electra"):
        install_models(encoder_only(save_model(tmp_path / "electra", "ElectraModel")), tmp_path / "models")
    with pytest.raises(ExportFailed, match="sıralayıcı değil"):
        install_models(load_profile("lexical", reranker=source), tmp_path / "models")
    (source / "model.safetensors").write_bytes(b"half a download")
    with pytest.raises(ModelUnavailable, match="okunamadı"):
        install_models(encoder_only(source), tmp_path / "models")


def test_a_moved_folder_serves_without_its_source(source, tmp_path, small_large_onnx):
    profile = load_profile("large", encoder=source).model_copy(update={"reranker": None})
    install_models(profile, tmp_path / "here", device="cpu")
    shutil.rmtree(source)
    moved = (tmp_path / "here").rename(tmp_path / "there")
    assert install_models(profile, moved).models[0].already_installed
    encoder = load_models(profile, moved).encoder
    assert encoder.identity == small_large_onnx.encoder.identity
    assert np.array_equal(encoder.encode_passages(TEXTS), small_large_onnx.encoder.encode_passages(TEXTS))
    with pytest.raises(ModelUnavailable, match="işlemci için"):
        load_models(profile, moved, device="cuda")


def test_a_full_disk_keeps_the_old_model_and_a_retry_replaces_it(save_model, source, tmp_path, monkeypatch):
    def fill_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile, folder = encoder_only(source), tmp_path / "models"
    install_models(profile, folder, device="cpu")
    before = encoder_identity(profile, folder)
    save_model(source, "XLMRobertaModel", hidden_size=32)
    with monkeypatch.context() as patch:
        patch.setattr(checked, "write_graph", fill_disk)
        with pytest.raises(ModelUnavailable, match="No space"):
            install_models(profile, folder, device="cpu")
    assert load_models(profile, folder).encoder.identity == before
    install_models(profile, folder, device="cpu")
    assert load_models(profile, folder).encoder.dimension == 32
    assert encoder_identity(profile, folder) != before


def test_a_kill_between_the_two_renames_is_mended(small_large_profile, small_large_folder, tmp_path):
    folder = shutil.copytree(small_large_folder, tmp_path / "models")
    installed = model_folders(small_large_profile, folder)[0]
    installed.rename(installed.with_name(f".{installed.name}.old"))
    assert all(model.already_installed for model in install_models(small_large_profile, folder).models)
    assert installed.is_dir()


@pytest.mark.parametrize("name", [GRAPH, GRAPH_WEIGHTS, TOKENIZER])
def test_a_cut_file_is_refused_and_set_up_mends_it(small_large_profile, small_large_folder, tmp_path, name):
    folder = shutil.copytree(small_large_folder, tmp_path / "models")
    (model_folders(small_large_profile, folder)[0] / name).write_bytes(b"x")
    with pytest.raises(ModelUnavailable, match=name):
        load_models(small_large_profile, folder)
    report = install_models(small_large_profile, folder, device="cpu")
    assert [model.already_installed for model in report.models] == [False, True]


SERVE = """
import sys
from pathlib import Path

calls = []
sys.addaudithook(lambda event, _: calls.append(event) if event.startswith("socket.") else None)
from models.errors import ModelUnavailable
from models.install import install_models
from models.loading import load_models
from models.profiles import load_profile

profile, folder = load_profile("compact"), Path(sys.argv[1])
try:
    load_models(profile, folder / "empty")
except ModelUnavailable as error:
    print(str(folder / "empty") in str(error))
install_models(profile, folder)
models = load_models(profile, folder)
models.encoder.encode_queries(["izin"]), models.reranker.score("izin", ["izin"])
print(calls, sorted({"torch", "transformers", "huggingface_hub"} & set(sys.modules)))
"""


def test_serving_needs_neither_torch_nor_a_connection(compact_models_folder):
    command = [sys.executable, "-c", SERVE, str(compact_models_folder)]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "True\n[] []\n"


def test_neighbouring_weights_cannot_overflow_sixteen_bits():
    weights = np.random.default_rng(0).normal(size=(64, 500)).astype(np.float32)
    weights[:, 0] = 0
    quantised, scales = quantise_columns(weights)
    assert np.abs(quantised[0::2].astype(int) + quantised[1::2]).max() * 255 <= np.iinfo(np.int16).max
    assert (np.abs(quantised * scales - weights) <= scales * 0.501).all()
