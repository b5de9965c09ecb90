"""The command line of a benchmark, which runs its parts and writes their tables into one page of docs/."""

import argparse
import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import CalledProcessError

from bench.measure import ROOT, BenchError
from bench.setting import Setting
from bench.table import Table, publish

type Parts = Mapping[str, Callable[[Setting], Table]]


def command_line(program: str, description: str | None, parts: Collection[str]) -> argparse.ArgumentParser:
    def some_parts(names: str) -> list[str]:
        if unknown := [name for name in names.split(",") if name not in parts]:
            raise argparse.ArgumentTypeError(f"there is no part {unknown[0]!r}; choose from {', '.join(parts)}")
        return names.split(",")

    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument(
        "data", type=Path, metavar="DATA_DIR", help="holds raw/LANG.txt, ud/LANG-train.conllu and so on"
    )
    parser.add_argument("--only", type=some_parts, default=list(parts), help=",".join(parts))
    parser.add_argument("--no-write", action="store_true", help="only print the tables")
    return parser


@contextmanager
def exit_on_faults() -> Iterator[None]:
    try:
        yield
    except CalledProcessError as error:
        sys.exit(f"{(error.stderr or b'').decode(errors='replace')}bench: {' '.join(map(str, error.cmd))} failed")
    except (BenchError, OSError) as error:
        sys.exit(f"bench: {error}")


def run_parts(arguments: argparse.Namespace, page: str, table_of: Callable[[str], Table]) -> None:
    for name in arguments.only:
        table = table_of(name)
        print(f"## {name}\n\n{table.markdown()}", flush=True)
        if not arguments.no_write:
            publish(ROOT / "docs" / page, name, table)


def write_page(program: str, description: str | None, page: str, parts: Parts) -> None:
    parser = command_line(program, description, parts)
    parser.add_argument("--rounds", type=int, default=5, help="times that each timed job runs (5)")
    parser.add_argument("--models", type=Path, default=ROOT / "models", help="the folder of the LANG.oksa files")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    os.environ.pop("OKSA_SIMD", None)
    with exit_on_faults(), ExitStack() as stack:
        setting = Setting(stack, arguments.data, arguments.models, arguments.rounds)
        run_parts(arguments, page, lambda name: parts[name](setting))
