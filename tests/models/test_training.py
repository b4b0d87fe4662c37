"""Toy sizes: the questions use other letters than their passages, so only training can join them."""

import random

import numpy as np
import pytest
import torch
from torch.nn.utils import parameters_to_vector

from models.difference import apply_difference, write_difference
from models.errors import ModelUnavailable
from models.install import install_models
from models.loading import load_models
from models.profiles import Recipe
from models.stock import StockReranker
from models.training import loop
from models.training.adapt import adapt_model
from models.training.examples import TrainingQuestion, TrainingSet
from models.training.loop import Session
from tests.requirements import DEVICES

PASSAGES = [letter * 4 for letter in "abcdef"]
QUESTIONS = [f"? {letter * 3}" for letter in "ghijkl"]
DATA = TrainingSet(
    PASSAGES,
    [
        TrainingQuestion(text, at, tuple(random.Random(at).sample([n for n in range(6) if n != at], 5)))
        for at, text in enumerate(QUESTIONS)
    ],
)
RECIPES = {
    "words": Recipe(layers=0, passes=40, batch=6, rate=0.03),
    "layers": Recipe(layers=1, passes=40, batch=6, rate=0.003),
    "reranker": Recipe(passes=12, batch=6, rate=0.001, bits=4),
}


def trained(profile, recipe, folder, progress=lambda done, total: None, device="cpu"):
    spec = (profile.reranker if recipe == "reranker" else profile.encoder).model_copy(
        update={"training": RECIPES[recipe]} | ({} if recipe == "reranker" else {"query_prompt": ""})
    )
    return adapt_model(spec, DATA, Session(device, folder / "checkpoints", progress), folder)


def served(profile, folder, **specs):
    profile = profile.model_copy(update={"encoder": None, "reranker": None} | specs)
    install_models(profile, folder, device="cuda", download=False)
    return load_models(profile, folder, device="cpu")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("recipe", ["words", "layers"])
def test_an_encoder_learns_its_pairs_and_serves_from_its_difference(
    small_large_profile, small_large_onnx, tmp_path, recipe, device
):
    def found(encoder):
        return (encoder.encode_queries(QUESTIONS) @ encoder.encode_passages(PASSAGES).T).argmax(axis=1).tolist()

    spec = trained(small_large_profile, recipe, tmp_path, device=device)
    encoder = served(small_large_profile, tmp_path, encoder=spec).encoder
    assert found(encoder) == list(range(6)) != found(small_large_onnx.encoder)
    assert encoder.identity != small_large_onnx.encoder.identity


@pytest.mark.parametrize("device", DEVICES)
def test_a_reranker_learns_to_lift_the_answer(small_large_profile, small_large_onnx, tmp_path, device):
    def loss(reranker):
        logits = np.array([reranker.score(question, PASSAGES) for question in QUESTIONS])
        return (np.log(np.exp(logits).sum(axis=1)) - logits.diagonal()).mean()

    spec = trained(small_large_profile, "reranker", tmp_path, device=device)
    reranker = served(small_large_profile, tmp_path, reranker=spec).reranker
    assert loss(reranker) < loss(small_large_onnx.reranker) - 0.1


@pytest.mark.parametrize("device", DEVICES)
def test_a_stopped_training_goes_on_to_the_same_weights(small_large_profile, tmp_path, monkeypatch, device):
    def stop(done, total):
        if done == 7:
            raise KeyboardInterrupt

    whole = trained(small_large_profile, "words", tmp_path / "whole", device=device)
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        trained(small_large_profile, "words", tmp_path, stop, device)
    steps = []
    resumed = trained(small_large_profile, "words", tmp_path, lambda done, total: steps.append(done), device)
    assert (steps[0], resumed.difference_path.name) == (8, whole.difference_path.name)


def test_four_bits_halve_a_difference_and_keep_most_of_it(small_large_profile, tmp_path):
    def network():
        return StockReranker(small_large_profile.reranker, small_large_profile.reranker.source).network

    changed, sizes = network(), {}
    for weight in changed.parameters():
        weight.data += torch.randn(weight.shape, generator=torch.Generator().manual_seed(0))
    for bits, error in ((8, 0.01), (4, 0.15)):
        restored = network()
        path = write_difference(changed, restored, tmp_path, "reranker", bits)
        apply_difference(restored, path)
        assert (parameters_to_vector(restored.parameters()) - parameters_to_vector(changed.parameters())).std() < error
        sizes[bits] = path.stat().st_size
    assert sizes[4] < 0.6 * sizes[8]


def test_a_damaged_difference_is_refused_by_name(small_large_profile, tmp_path):
    (tmp_path / "fark.safetensors").write_bytes(b"bozuk")
    spec = small_large_profile.encoder.model_copy(update={"difference": str(tmp_path / "fark.safetensors")})
    with pytest.raises(ModelUnavailable, match="fark"):
        served(small_large_profile, tmp_path, encoder=spec)
