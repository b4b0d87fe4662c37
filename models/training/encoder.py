"""Trains an encoder: each question must pick its passage out of a batch that is filled with its rivals."""

import random
from collections import defaultdict
from typing import Any

import torch
from torch.nn import functional

from models.profiles import EncoderSpec
from models.tokens import SharedTokenizer, Tokens
from models.training.examples import TrainingSet
from models.training.loop import Session, train
from models.training.networks import Transformer, WordTable
from models.transformer import encoder_tokens

COSINE_SCALE = 14.0
# A passage comes into a batch with this many others that could be mistaken for it.
GROUP = 4
NEAREST_RIVALS = 7


def train_encoder(
    network: Any, spec: EncoderSpec, tokenizer: SharedTokenizer, data: TrainingSet, session: Session
) -> None:
    recipe = spec.training
    passages = [encoder_tokens(spec, tokenizer, spec.passage_prompt, text, spec.max_tokens) for text in data.passages]
    questions: dict[int, list[Tokens]] = defaultdict(list)
    rivals: dict[int, list[int]] = defaultdict(list)
    for example in data.examples:
        questions[example.answer].append(
            encoder_tokens(spec, tokenizer, spec.query_prompt, example.question, spec.max_tokens)
        )
        rivals[example.answer] += example.rivals[:NEAREST_RIVALS]
    texts = [tokens.ids for own in (passages, *questions.values()) for tokens in own]
    model = (
        Transformer(network, texts, spec.pooling, recipe, session.device)
        if network.config.num_hidden_layers
        else WordTable(network, texts, recipe, session.device)
    )

    def loss(batch: list[int]) -> Any:
        answers = torch.tensor([place for place, at in enumerate(batch) for _ in questions[at]], device=session.device)
        vectors = model.run([*(passages[at] for at in batch), *(tokens for at in batch for tokens in questions[at])])
        vectors = functional.normalize(vectors, dim=1)
        return functional.cross_entropy(COSINE_SCALE * vectors[len(batch) :] @ vectors[: len(batch)].T, answers)

    train(model.rates, _batches(rivals, recipe.batch, recipe.passes), loss, session)
    model.finish()


def _batches(rivals: dict[int, list[int]], size: int, passes: float) -> list[list[int]]:
    """A rival that has questions of its own is a hard negative that costs nothing, since it must be read anyway."""
    chance = random.Random(0)
    batches: list[list[int]] = []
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
