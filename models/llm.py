"""A language model behind an OpenAI-compatible endpoint (vLLM, llama.cpp, Ollama) that the operator configured."""

import asyncio
import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from models.errors import LanguageModelError

DEFAULT_TIMEOUT_SECONDS = 60.0
MAX_RESPONSE_BYTES = 1_000_000
# How vLLM and llama.cpp, and how Ollama, are told not to reason before answering.
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}, "reasoning_effort": "none"}
# For a model that thinks whatever it is told.
_THINKING_TOKENS = 4_000
# Some chat templates write the opening tag themselves, and an answer that is cut short lacks the closing one.
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)


class _Message(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        return _THOUGHTS.sub("", self.message.content or "").strip()

    @property
    def ran_out_thinking(self) -> bool:
        message = self.message
        thought = message.reasoning_content or message.reasoning or _THOUGHTS.search(message.content or "")
        return self.finish_reason == "length" and bool(thought)


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class _Refused(LanguageModelError):
    """The server does not take the request as it is written."""


class OpenAICompatible:
    """Documents go to `base_url` and nowhere else: no redirect is followed and no proxy is taken from the environment.

    `base_url` ends where `/chat/completions` begins, as in `http://127.0.0.1:8080/v1`. `timeout` bounds a whole call.
    """

    def __init__(
        self, base_url: str, model: str, *, api_key: str | None = None, timeout: float = DEFAULT_TIMEOUT_SECONDS
    ) -> None:
        if not base_url.lower().startswith(("http://", "https://")):
            raise LanguageModelError("Dil modelinin adresi http:// veya https:// ile başlamalı.")
        self._url = f"{base_url.rstrip('/')}/chat/completions"
        self._model = model
        self._timeout = timeout
        # A compressed body could unpack to far more than the limit.
        self._headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {api_key}"} if api_key else {})
        # The system's certificates, where an institution keeps its own authority.
        self._tls = ssl.create_default_context()
        # What the server turned out to need, kept so that it costs a second request only once.
        self._options: dict[str, Any] = _NO_THINKING
        self._spare_tokens = 0

    def complete(self, system: str, user: str, *, max_tokens: int = 600) -> str:
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        request = {"model": self._model, "messages": messages, "temperature": 0}
        try:
            # httpx times each read, and only cancelling bounds them all. The caller's thread may have a loop already.
            with ThreadPoolExecutor(1) as thread:
                asking = asyncio.wait_for(self._ask(request, max_tokens), self._timeout)
                choice = thread.submit(asyncio.run, asking).result()
        except TimeoutError as error:
            raise LanguageModelError(f"Dil modeli {self._timeout:g} saniye içinde yanıt vermedi.") from error
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
            raise LanguageModelError(f"Dil modeline ulaşılamadı ({type(error).__name__}).") from error
        return _answer(choice)

    async def _ask(self, request: dict[str, Any], max_tokens: int) -> _Choice:
        options, spare = self._options, self._spare_tokens
        try:
            choice = _choice(await self._post(request | options | {"max_tokens": max_tokens + spare}))
        except _Refused:
            if not options:
                raise
            choice = _choice(await self._post(request | {"max_tokens": max_tokens + spare}))
            self._options = {}
        if spare or not choice.ran_out_thinking:
            return choice
        self._spare_tokens = _THINKING_TOKENS
        return await self._ask(request, max_tokens)

    async def _post(self, request: dict[str, Any]) -> bytes:
        async with (
            httpx.AsyncClient(trust_env=False, follow_redirects=False, timeout=None, verify=self._tls) as client,
            client.stream("POST", self._url, json=request, headers=self._headers) as response,
        ):
            if response.status_code != httpx.codes.OK:
                kind = _Refused if response.status_code in (400, 422) else LanguageModelError
                raise kind(f"Dil modeli isteği kabul etmedi (HTTP {response.status_code}).")
            body = bytearray()
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_RESPONSE_BYTES:
                    raise LanguageModelError("Dil modelinin yanıtı boyut sınırını aşıyor.")
            return bytes(body)


def _choice(body: bytes) -> _Choice:
    try:
        return _Completion.model_validate_json(body).choices[0]
    except ValidationError:
        # The validation error quotes the body, which may hold a document's text and must not reach a log.
        raise LanguageModelError("Dil modelinin yanıtı beklenen biçimde değil.") from None


def _answer(choice: _Choice) -> str:
    if choice.ran_out_thinking:
        raise LanguageModelError("Dil modeli uzunluk sınırını düşünmeye harcadı; sunucuda düşünme kipini kapatın.")
    if choice.finish_reason == "length":
        raise LanguageModelError("Dil modelinin yanıtı uzunluk sınırında yarım kaldı.")
    if not choice.text:
        raise LanguageModelError("Dil modeli boş yanıt verdi.")
    return choice.text
