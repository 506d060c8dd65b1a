"""Phrase vectors from a small sentence encoder, run with ONNX."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ontogen.errors import ServiceError
from ontogen.index.tables import Floats

MODEL = "Xenova/all-MiniLM-L6-v2"
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_BATCH = 64


class Encoder:
    """The model is downloaded once, into the Hugging Face cache."""

    def __init__(self) -> None:
        try:
            import onnxruntime
            from tokenizers import Padding, Tokenizer

            vocabulary, weights = map(_model_file, _FILES)
        except ImportError as error:
            raise ServiceError(
                "--embeddings needs the embeddings extra. In ontogen's folder, run: "
                "pip install '.[embeddings]'"
            ) from error
        tokenizer = Tokenizer.from_file(vocabulary)
        tokenizer.padding = Padding()  # to the longest of a batch
        self._tokenizer = tokenizer.compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # so that the sums do not depend on the cores
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])

    def __call__(self, texts: Sequence[str]) -> Floats:
        """A vector of length 1 for each text."""
        order = np.argsort([len(text) for text in texts], kind="stable")
        vectors = []
        for start in range(0, len(texts), _BATCH):
            encoded = self._tokenizer.encode_batch(
                [texts[i] for i in order[start : start + _BATCH]]
            )
            ids = np.array([text.ids for text in encoded], dtype=np.int64)
            mask = np.array([text.attention_mask for text in encoded], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            vectors.append((self._session.run(None, inputs)[0] * mask[..., None]).sum(axis=1))
        result = np.concatenate(vectors, dtype=np.float32)[np.argsort(order)]
        return np.asarray(result / np.linalg.norm(result, axis=1, keepdims=True))


def _model_file(name: str) -> str:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(MODEL, name), str):
        return cached
    try:
        return str(hf_hub_download(MODEL, name))
    except Exception as error:  # the hub's client raises the errors of whichever library it uses
        raise ServiceError(
            f"Cannot download the model {MODEL} (22 MB), which --embeddings needs once. "
            "Check the connection to the Hugging Face hub."
        ) from error
