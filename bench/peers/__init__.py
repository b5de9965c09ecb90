"""Installs spaCy and UDPipe, and times them in processes of their own, which start once."""

import hashlib
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from bench.measure import CACHE, ROOT, BenchError, run

UDPIPE = "ufal.udpipe==1.4.0.1"
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


@cache
def python() -> Path:
    prefix = Path(run(ROOT / "scripts/environment", ROOT / "environment-peers.yml").strip())
    run(prefix / "bin/python", "-m", "pip", "install", "--quiet", UDPIPE)
    return prefix / "bin/python"


def udpipe_model(treebank: Path) -> Path:
    digest = hashlib.sha256(UDPIPE.encode() + treebank.read_bytes()).hexdigest()[:12]
    model = CACHE / f"{treebank.stem}-{digest}.udpipe"
    if not model.exists():
        print(f"training UDPipe, once, into {model}", file=sys.stderr)
        run(python(), Path(__file__).with_name("train_udpipe.py"), treebank, model)
    return model


class Peer:
    """A worker that answers each line of `[job, file]` with a line of the seconds that it took."""

    def __init__(self, stack: ExitStack, script: str, *arguments: Path) -> None:
        command = [python(), Path(__file__).with_name(script), *arguments]
        pipe = subprocess.PIPE
        self._process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | ONE_THREAD)
        )
        self.name = self._answer()

    def time(self, job: str, file: Path) -> float:
        print(json.dumps([job, str(file)]), file=self._process.stdin, flush=True)
        return float(self._answer())

    def _answer(self) -> str:
        if self._process.stdout is None or not (line := self._process.stdout.readline()):
            raise BenchError("a peer has stopped; its reason is above")
        return line.strip()
