"""Download a Piper voice, and convert Whisper for CTranslate2, into the folder that is named.

It runs in the speech servers' own environment. CTranslate2's converter would need PyTorch, which is
ten times the size of all the rest, so the weights are handed to it as arrays.
"""

import json
from pathlib import Path
import shutil
import sys

from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

WHISPER = "openai/whisper-base"
VOICES, VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium"


class Weights:
    """Whisper's arrays, by their names in Transformers."""

    def __init__(self, path: str) -> None:
        """Read a safetensors file."""
        self._arrays = {name.removeprefix("model."): a for name, a in load_file(path).items()}

    def fill(self, spec: WhisperSpec) -> None:
        """Give each part of a model its arrays."""
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self._arrays["decoder.embed_tokens.weight"]
        spec.decoder.projection.weight = spec.decoder.embeddings.weight
        spec.decoder.scale_embeddings = 1.0
        for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            half.position_encodings.encodings = self._arrays[f"{name}.embed_positions.weight"]
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                at = f"{name}.layers.{number}"
                self._attention(layer.self_attention, f"{at}.self_attn", "qkv")
                if name == "decoder":
                    self._attention(layer.attention, f"{at}.encoder_attn", "q", "kv")
                self._linear(layer.ffn.linear_0, f"{at}.fc1")
                self._linear(layer.ffn.linear_1, f"{at}.fc2")
                self._norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")

    def _attention(self, spec: object, at: str, *fused: str) -> None:
        for linear, parts in zip(spec.linear, [*fused, ["out"]], strict=True):
            self._linear(linear, *(f"{at}.{part}_proj" for part in parts))
        self._norm(spec.layer_norm, f"{at}_layer_norm")

    def _linear(self, spec: object, *names: str) -> None:
        weights = [self._arrays[f"{name}.weight"] for name in names]
        no_bias = np.zeros(len(weights[0]), weights[0].dtype)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self._arrays.get(f"{name}.bias", no_bias) for name in names])

    def _norm(self, spec: object, name: str) -> None:
        spec.gamma, spec.beta = self._arrays[f"{name}.weight"], self._arrays[f"{name}.bias"]


def convert_whisper(folder: Path) -> None:
    """Write Whisper with 8-bit weights, as faster-whisper reads it."""
    shape, generation = (
        json.loads(Path(hf_hub_download(WHISPER, name)).read_text())
        for name in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    Weights(hf_hub_download(WHISPER, "model.safetensors")).fill(spec)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    tokenizer = hf_hub_download(WHISPER, "tokenizer.json")
    ids = Tokenizer.from_file(tokenizer).get_vocab()
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir(exist_ok=True)
    spec.save(str(folder))
    shutil.copyfile(tokenizer, folder / "tokenizer.json")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    for file in (f"{VOICE}.onnx", f"{VOICE}.onnx.json"):
        shutil.copyfile(hf_hub_download(VOICES, file), target / Path(file).name)
    convert_whisper(target / "whisper-base")
