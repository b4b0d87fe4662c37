"""Times sentence-transformers on its own int8 ONNX backend. It is run as a script, by another environment's Python.

That backend needs an older transformers than ours, so it cannot share our environment. This imports
nothing of ours.
"""

import json
import sys
from tempfile import TemporaryDirectory
from time import perf_counter


def main() -> None:
    import onnxruntime
    from sentence_transformers import SentenceTransformer, export_dynamic_quantized_onnx_model

    job = json.load(sys.stdin)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = job["threads"]
    with TemporaryDirectory() as folder:
        model = SentenceTransformer(job["weights"], backend="onnx", model_kwargs={"export": True})
        model.save(folder)
        export_dynamic_quantized_onnx_model(model, job["processor"], folder, file_suffix="int8")
        chosen = {"file_name": "onnx/model_int8.onnx", "session_options": options}
        model = SentenceTransformer(folder, backend="onnx", model_kwargs=chosen)
        model.encode(job["texts"][:2])
        started = perf_counter()
        model.encode(job["texts"])
        print(json.dumps({"seconds": perf_counter() - started}))


if __name__ == "__main__":
    main()
