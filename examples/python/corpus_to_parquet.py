"""Parses text files into Parquet on a Dask cluster: corpus_to_parquet.py OUTPUT_FOLDER FILE...

Each task owns one block of a file and one output file, which appears whole or not at all. So Dask can repeat the task
of a worker that died, and no row is lost or doubled. Every worker must see the same paths.
"""

import argparse
import mmap
import re
import uuid
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client

import oksa

BLOCK_BYTES = 8 << 20
SENTENCE_END = {"text": re.compile(rb"\n[ \t\r]*\n"), "lines": re.compile(rb"\n")}


class Block(NamedTuple):
    file: Path
    start: int
    end: int


def blocks_of(file: Path, input: str, block_bytes: int) -> Iterator[Block]:
    """Cuts only where a sentence must end."""
    if (size := file.stat().st_size) == 0:
        return
    with file.open("rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
        start = 0
        while start < size:
            cut = SENTENCE_END[input].search(content, start + block_bytes)
            end = cut.end() if cut else size
            yield Block(file, start, end)
            start = end


@cache
def load(model: str, input: str) -> oksa.Model:
    return oksa.load(model, input="lines" if input == "lines" else "text")


def parse_block(block: Block, output: Path, model: str, input: str) -> int:
    with block.file.open("rb") as file:
        file.seek(block.start)
        content = file.read(block.end - block.start)
    try:
        text = content.decode("utf-8-sig" if block.start == 0 else "utf-8")
    except UnicodeDecodeError as error:
        raise ValueError(f"{block.file} is not UTF-8 near byte {block.start + error.start}") from None
    table = load(model, input).table([text], threads=1).drop_columns("doc")
    table = table.add_column(0, "block", pa.repeat(block.start, len(table)))
    table = table.add_column(0, "file", pa.repeat(str(block.file), len(table)))
    # Readers of Parquet folders skip names that start with a dot.
    unfinished = output.with_name(f".{uuid.uuid4()}.unfinished")
    pq.write_table(table, unfinished)
    unfinished.replace(output)
    return len(table)


def parse_corpus(
    client: Client, files: Sequence[Path], folder: Path, model: str, input: str = "text", block_bytes: int = BLOCK_BYTES
) -> int:
    """Returns the number of words."""
    blocks = [block for file in files for block in blocks_of(file.absolute(), input, block_bytes)]
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty")
    outputs = [folder.absolute() / f"part-{index:08}.parquet" for index in range(len(blocks))]
    words = sum(client.gather(client.map(parse_block, blocks, outputs, model=model, input=input, pure=False)))
    for leftover in folder.glob(".*.unfinished"):
        leftover.unlink()
    return words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("-m", "--model", default="fi")
    parser.add_argument("--input", choices=SENTENCE_END, default="text")
    parser.add_argument("--scheduler", help="its address; by default a cluster on this machine")
    call = parser.parse_args()
    with Client(call.scheduler) if call.scheduler else Client(dashboard_address=None) as client:
        print(f"{parse_corpus(client, call.files, call.folder, call.model, call.input):,} words")


if __name__ == "__main__":
    main()
