"""Downloads a SmolLM2 model by name and writes it as a GGUF file for llama.cpp.

Usage: convert_model.py REPOSITORY_OR_FOLDER FILE
Exits 3 if the hub refuses the download.
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from huggingface_hub.errors import HfHubHTTPError
from safetensors import safe_open

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
REFUSALS = (401, 403, 404, 429, 503)
EXIT_REFUSED = 3


def download(repository: str) -> Path:
    try:
        return Path(snapshot_download(repository, allow_patterns=FILES))
    except OSError as error:
        for cause in (error, error.__cause__):
            if isinstance(cause, HfHubHTTPError) and cause.response.status_code in REFUSALS:
                print(error, file=sys.stderr)
                sys.exit(EXIT_REFUSED)
        raise


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.__getitem__)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(folder / "model.safetensors", "pt") as weights:
        for name in weights.keys():  # noqa: SIM118 (safe_open is not iterable)
            tensor = weights.get_tensor(name)
            values: np.ndarray = (tensor.float() if tensor.ndim == 1 else tensor.half()).numpy()
            if heads := rotated.get(name.split(".")[-2]):
                # Transformers rotates the two halves of a head, and llama.cpp neighboring pairs.
                values = values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
            writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), values)


def main(source: str, out: Path) -> None:
    folder = Path(source) if Path(source).is_dir() else download(source)
    config = json.loads((folder / "config.json").read_bytes())
    partial = out.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    add_shape(writer, config)
    add_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.rename(out)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
