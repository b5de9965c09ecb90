"""The worker for UDPipe: time_udpipe.py MODEL."""

import json
import sys
import time
from pathlib import Path

from ufal import udpipe


def parse(model: udpipe.Model, text: str) -> None:
    default = udpipe.Pipeline.DEFAULT
    if not udpipe.Pipeline(model, "tokenize", default, default, "conllu").process(text):
        sys.exit("UDPipe gave no output")


loaded = udpipe.Model.load(sys.argv[1])
version = udpipe.Version.current()
print(f"UDPipe {version.major}.{version.minor}", flush=True)
for job, file in map(json.loads, sys.stdin):
    content = Path(file).read_text(encoding="utf-8")
    texts = content.splitlines() if job == "sentences" else [content]
    start = time.perf_counter()
    current = udpipe.Model.load(sys.argv[1]) if job == "cold" else loaded
    for piece in texts:
        parse(current, piece)
    print(time.perf_counter() - start, flush=True)
    del current  # Freeing a model is no part of the next job's time.
