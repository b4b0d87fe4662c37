"""Trains a reranker: each question must put its passage above a few rivals."""

import random
from functools import cache, partial
from typing import Any

from torch.nn.functional import softplus

from models.profiles import ModelSpec
from models.tokens import SharedTokenizer
from models.training.examples import TrainingSet
from models.training.loop import Session, train
from models.training.networks import Transformer
from models.transformer import as_sentence

# The softmax alone would let all logits drift, and the best logit is what says that a result is weak.
LEVEL_WEIGHT = 0.3


def train_reranker(
    network: Any, spec: ModelSpec, tokenizer: SharedTokenizer, data: TrainingSet, session: Session
) -> None:
    chance, recipe = random.Random(0), spec.training
    usable = [example for example in data.examples if len(example.rivals) >= recipe.rivals]
    drawn = [one for _ in range(int(recipe.passes) + 1) for one in chance.sample(usable, len(usable))]
    # An office's own queries are all taken, however small the sample of the bank.
    chosen = drawn[: max(round(recipe.passes * len(usable)), 1)] + [example for example in usable if example.own]
    chance.shuffle(chosen)
    groups = [
        (as_sentence(example.question), [example.answer, *chance.sample(example.rivals, recipe.rivals)])
        for example in chosen
    ]
    ids = cache(partial(tokenizer.ids, most=spec.max_tokens))
    texts = {question for question, _ in groups} | {data.passages[at] for _, read in groups for at in read}
    used = [tokenizer.pair([], [], spec.max_tokens).ids, *map(ids, texts)]
    model = Transformer(network, used, "logit", recipe, session.device)

    def loss(batch: list[tuple[str, list[int]]]) -> Any:
        pairs = [
            tokenizer.pair(ids(question), ids(data.passages[at]), spec.max_tokens)
            for question, read in batch
            for at in read
        ]
        logits = model.run(pairs).view(len(batch), -1)
        level = softplus(-logits[:, 0]).mean() + softplus(logits[:, 1:]).mean()
        return LEVEL_WEIGHT * level - logits.log_softmax(dim=1)[:, 0].mean()

    batches = [groups[start : start + recipe.batch] for start in range(0, len(groups), recipe.batch)]
    train(model.rates, batches, loss, session)
    model.finish()
