"""Encoder, reranker and language model behind small protocols. Importing loads no weights."""

import os

# ONNX Runtime reports to Microsoft from a thread of its own, even after `disable_telemetry_events`. Only this stops
# it, and it is read when the library loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# transformers would fetch compiled kernels from the hub when a model is loaded on a GPU.
os.environ["USE_HUB_KERNELS"] = "NO"
