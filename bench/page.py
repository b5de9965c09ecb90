"""The command line of a benchmark, which runs its parts and writes their tables into one page of docs/."""

import argparse
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from subprocess import CalledProcessError

from bench.measure import ROOT, BenchError
from bench.setting import Setting
from bench.table import Table, publish

type Parts = Mapping[str, Callable[[Setting], Table]]


def read_arguments(program: str, description: str | None, parts: Parts) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument(
        "data", type=Path, metavar="DATA_DIR", help="holds raw/LANG.txt, ud/LANG-train.conllu and so on"
    )
    parser.add_argument("--only", type=lambda names: names.split(","), default=list(parts), help=",".join(parts))
    parser.add_argument("--rounds", type=int, default=5, help="times that each timed job runs (5)")
    parser.add_argument("--models", type=Path, default=ROOT / "models", help="the folder of the LANG.oksa files")
    parser.add_argument("--no-write", action="store_true", help="only print the tables")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.only if name not in parts]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(parts)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def write_page(program: str, description: str | None, page: str, parts: Parts) -> None:
    arguments = read_arguments(program, description, parts)
    os.environ.pop("OKSA_SIMD", None)
    try:
        with ExitStack() as stack:
            setting = Setting(stack, arguments.data, arguments.models, arguments.rounds)
            for name in arguments.only:
                table = parts[name](setting)
                print(f"## {name}\n\n{table.markdown()}", flush=True)
                if not arguments.no_write:
                    publish(ROOT / "docs" / page, name, table)
    except CalledProcessError as error:
        sys.exit(f"{error.stderr.decode(errors='replace')}bench: {' '.join(map(str, error.cmd))} failed")
    except (BenchError, OSError) as error:
        sys.exit(f"bench: {error}")
