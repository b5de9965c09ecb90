"""Measures Oksa beside its peers, and writes the tables into docs/performance.md."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from subprocess import CalledProcessError

from bench.measure import ROOT, BenchError
from bench.parts import against_peers, bindings, breakdown, resources, training
from bench.setting import Setting
from bench.table import Table, publish

PARTS: dict[str, Callable[[Setting], Table]] = {
    "speed": against_peers.speed,
    "sentence": against_peers.sentence,
    "start": against_peers.start,
    "bindings": bindings.bindings,
    "genres": against_peers.genres,
    "scaling": resources.scaling,
    "memory": resources.memory,
    "size": resources.size,
    "profile": breakdown.profile,
    "stages": breakdown.stages,
    "formats": breakdown.formats,
    "training": training.training,
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_DIR", help="holds raw/LANG.txt and ud/LANG-train.conllu")
    parser.add_argument("--only", type=lambda names: names.split(","), default=list(PARTS), help=",".join(PARTS))
    parser.add_argument("--rounds", type=int, default=5, help="times that each job runs (5)")
    parser.add_argument("--models", type=Path, default=ROOT / "models", help="the folder of de, fi and tr.oksa")
    parser.add_argument("--no-write", action="store_true", help="only print the tables")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.only if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def main() -> None:
    arguments = read_arguments()
    os.environ.pop("OKSA_SIMD", None)
    with ExitStack() as stack:
        setting = Setting(stack, arguments.data, arguments.models, arguments.rounds)
        for name in arguments.only:
            table = PARTS[name](setting)
            print(f"## {name}\n\n{table.markdown()}", flush=True)
            if not arguments.no_write:
                publish(ROOT / "docs/performance.md", name, table)


try:
    main()
except CalledProcessError as error:
    sys.exit(f"{error.stderr.decode(errors='replace')}bench: {' '.join(map(str, error.cmd))} failed")
except (BenchError, OSError) as error:
    sys.exit(f"bench: {error}")
