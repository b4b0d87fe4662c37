"""The encoder and the reranker, the same for every profile and device."""

from collections.abc import Sequence

import numpy as np

from corpus import turkish
from models.manifest import Manifest, model_identity
from models.networks import Head, Network
from models.profiles import EncoderSpec, ModelSpec
from models.protocols import Vectors
from models.tokens import SharedTokenizer, Tokens


def head_of(spec: ModelSpec) -> Head:
    return spec.pooling if isinstance(spec, EncoderSpec) else "logit"


def encoder_tokens(spec: EncoderSpec, tokenizer: SharedTokenizer, prompt: str, text: str, max_tokens: int) -> Tokens:
    return tokenizer.single(prompt + spec.cased(text), max_tokens)


def as_sentence(query: str) -> str:
    """Queries come in lower case, and rerankers have learnt from sentences."""
    return turkish.upper(query[:1]) + query[1:]


class _Transformer:
    def __init__(self, spec: ModelSpec, manifest: Manifest, tokenizer: SharedTokenizer, network: Network) -> None:
        self.identity = model_identity(spec, manifest)
        self.precision = network.precision
        self._max_tokens = min(spec.max_tokens, manifest.max_tokens)
        self._tokenizer = tokenizer
        self._network = network


class TransformerEncoder(_Transformer):
    def __init__(self, spec: EncoderSpec, manifest: Manifest, tokenizer: SharedTokenizer, network: Network) -> None:
        super().__init__(spec, manifest, tokenizer, network)
        self.dimension = manifest.dimension
        self._spec = spec

    def encode_queries(self, texts: Sequence[str]) -> Vectors:
        return self._encode(self._spec.query_prompt, texts)

    def encode_passages(self, texts: Sequence[str]) -> Vectors:
        return self._encode(self._spec.passage_prompt, texts)

    def _encode(self, prompt: str, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.empty((0, self.dimension), np.float32)
        vectors = self._network.run(
            [encoder_tokens(self._spec, self._tokenizer, prompt, text, self._max_tokens) for text in texts]
        )
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class TransformerReranker(_Transformer):
    def score(self, query: str, passages: Sequence[str]) -> Vectors:
        if not passages:
            return np.empty(0, np.float32)
        tokenizer, most = self._tokenizer, self._max_tokens
        asked = tokenizer.ids(as_sentence(query), most)
        return self._network.run([tokenizer.pair(asked, tokenizer.ids(text, most), most) for text in passages])[:, 0]
