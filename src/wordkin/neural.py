"""Loading and running a pretrained transformer. `setting` is the key that names it, for messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from wordkin.errors import WordkinError

try:
    import torch
    from transformers import AutoConfig, AutoModel, PreTrainedModel, logging
except ImportError as error:
    raise WordkinError(f"an encoder needs {error.name}: run `pip install 'wordkin[neural]'`") from None

logging.set_verbosity_error()
logging.disable_progress_bar()


def load_model(model: str | Path, setting: str, depth: int | None = None) -> PreTrainedModel:
    """The model up to a layer. Only safetensors weights are read, and none of the model's own code."""
    with loading(model, setting):
        config = AutoConfig.from_pretrained(model, trust_remote_code=False)
        config.num_hidden_layers = depth or config.num_hidden_layers
        loaded = AutoModel.from_pretrained(model, config=config, use_safetensors=True, trust_remote_code=False)
    return cast(PreTrainedModel, loaded)


@contextmanager
def loading(model: str | Path, setting: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, ImportError) as error:
        raise WordkinError(f"{setting}: cannot load {model}: {error}") from error


@contextmanager
def one_thread() -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def fastest_type(device: str) -> torch.dtype:
    """Without instructions of its own, bfloat16 is far slower than float32."""
    if device == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float32
    features = torch.cpu.get_capabilities()
    return torch.bfloat16 if features.get("avx512_bf16") or features.get("amx_bf16") else torch.float32
