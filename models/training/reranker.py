"""Trains a reranker: each question must put its passage above a few rivals."""

import random
from pathlib import Path
from typing import Any

import torch

from models.devices import Device
from models.profiles import ModelSpec
from models.tokens import SharedTokenizer, Tokens
from models.training.examples import TrainingSet
from models.training.trainer import Progress, Trainer

RIVALS = 3
# The softmax alone would let all logits drift, and the best logit is what says that a result is weak.
LEVEL_WEIGHT = 0.3


def train_reranker(
    network: Any,
    spec: ModelSpec,
    tokenizer: SharedTokenizer,
    data: TrainingSet,
    *,
    device: Device,
    checkpoints: Path,
    progress: Progress,
) -> None:
    chance, recipe = random.Random(0), spec.training
    usable = [example for example in data.examples if len(example.rivals) >= RIVALS]
    wanted = max(round(recipe.passes * len(usable)), 1)
    chosen = [one for _ in range(int(recipe.passes) + 1) for one in chance.sample(usable, len(usable))][:wanted]
    groups: list[list[Tokens]] = [
        [
            tokenizer.pair(example.question, data.passages[at], spec.max_tokens)
            for at in (example.answer, *chance.sample(example.rivals, RIVALS))
        ]
        for example in chosen
    ]
    trainer = Trainer(network, [tokens.ids for group in groups for tokens in group], recipe, device)

    def loss(batch: range) -> Any:
        pairs = [tokens for place in batch for tokens in groups[place]]
        logits = trainer.outputs(pairs, lambda output, _: output[:, 0]).view(len(batch), -1)
        level = torch.nn.functional.softplus(-logits[:, 0]).mean() + torch.nn.functional.softplus(logits[:, 1:]).mean()
        return LEVEL_WEIGHT * level - logits.log_softmax(dim=1)[:, 0].mean()

    batches = [range(start, min(start + recipe.batch, len(groups))) for start in range(0, len(groups), recipe.batch)]
    trainer.train(batches, loss, checkpoints, progress)
    trainer.finish()
