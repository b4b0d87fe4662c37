"""Trains an encoder: each question must pick its passage out of a batch that is filled with its rivals."""

import random
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch

from models.devices import Device
from models.profiles import EncoderSpec
from models.tokens import SharedTokenizer
from models.training.examples import TrainingSet
from models.training.trainer import Progress, Trainer

COSINE_SCALE = 20.0
# A passage comes into a batch with this many others that could be mistaken for it.
GROUP = 4


def train_encoder(
    network: Any,
    spec: EncoderSpec,
    tokenizer: SharedTokenizer,
    data: TrainingSet,
    *,
    device: Device,
    checkpoints: Path,
    progress: Progress,
) -> None:
    asked = defaultdict(list)
    for example in data.examples:
        asked[example.answer].append(example)
    passages = {at: tokenizer.single(spec.passage_prompt + data.passages[at], spec.max_tokens) for at in asked}
    questions = {
        at: [tokenizer.single(spec.query_prompt + example.question, spec.max_tokens) for example in examples]
        for at, examples in asked.items()
    }
    every = [*passages.values(), *(tokens for own in questions.values() for tokens in own)]
    trainer = Trainer(network, [tokens.ids for tokens in every], spec.training, device)

    def pooled(hidden: Any, mask: Any) -> Any:
        vectors = hidden[:, 0] if spec.pooling == "cls" else (hidden * mask[..., None]).sum(1)
        return torch.nn.functional.normalize(vectors, dim=1)

    def loss(batch: list[int]) -> Any:
        answers = torch.tensor([place for place, at in enumerate(batch) for _ in questions[at]], device=device)
        texts = [*(passages[at] for at in batch), *(tokens for at in batch for tokens in questions[at])]
        vectors = trainer.outputs(texts, pooled)
        return torch.nn.functional.cross_entropy(
            COSINE_SCALE * vectors[len(batch) :] @ vectors[: len(batch)].T, answers
        )

    rivals = {at: [rival for example in examples for rival in example.rivals] for at, examples in asked.items()}
    trainer.train(_batches(rivals, spec.training.batch, spec.training.passes), loss, checkpoints, progress)
    trainer.finish()


def _batches(rivals: dict[int, list[int]], size: int, passes: float) -> list[list[int]]:
    """A rival that has questions of its own is a hard negative that costs nothing, since it must be read anyway."""
    chance, batches = random.Random(0), []
    wanted = max(round(passes * len(rivals) / size), 1)
    while len(batches) < wanted:
        left, groups = set(rivals), []
        for first in chance.sample(sorted(rivals), len(rivals)):
            if first in left:
                alike = [*chance.sample(rivals[first], len(rivals[first]))[:GROUP], *range(first - 3, first + 4)]
                groups.append([at for at in dict.fromkeys([first, *alike]) if at in left][:GROUP])
                left.difference_update(groups[-1])
        chance.shuffle(groups)
        order = [at for group in groups for at in group]
        batches += [order[start : start + size] for start in range(0, max(len(order) - size + 1, 1), size)]
    return batches[:wanted]
