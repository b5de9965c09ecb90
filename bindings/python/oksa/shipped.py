"""Finds a model's bytes from a language's code or a path."""

import os
from collections.abc import Buffer
from pathlib import Path

from oksa._native import LARGEST_MODEL

type StrPath = str | os.PathLike[str]


def model_folders() -> list[Path]:
    named = os.environ.get("OKSA_MODELS", "").split(os.pathsep)
    return [*(Path(folder) for folder in named if folder), Path(__file__).with_name("models")]


def languages() -> list[str]:
    """The codes that `load` knows: the package's models, and those in the folders that $OKSA_MODELS lists."""
    return sorted({path.stem for folder in model_folders() for path in folder.glob("*.oksa")})


def find_model(name: StrPath) -> Path:
    if not isinstance(name, str) or Path(name).is_file() or "/" in name or "." in name:
        return Path(name)
    for folder in model_folders():
        for stem in (name, name.lower()):
            if (path := folder / f"{stem}.oksa").is_file():
                return path
    raise FileNotFoundError(f"there is no model {name!r}; give a file, or one of {', '.join(languages())}")


def read_model(model: StrPath | Buffer) -> bytes:
    if isinstance(model, Buffer):
        return bytes(model)
    if not isinstance(model, str | os.PathLike):
        raise TypeError(f"expected a language's code, a path or bytes, not {type(model).__name__}")
    with find_model(model).open("rb") as file:
        return file.read(LARGEST_MODEL + 1)
