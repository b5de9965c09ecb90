"""Trains a tagger and parser over XLM-R on a treebank, and fills in the tags and trees of CoNLL-U files with it."""

import argparse
import random
from itertools import batched
from pathlib import Path

import torch

from models.teacher import treebank
from models.teacher.encoder import Encoder
from models.teacher.teacher import Teacher

SENTENCES_IN_MEMORY = 2000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.teacher", description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("files", type=Path, nargs="+", help="each is written beside itself, as NAME.taught")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--words", type=int, required=True, help="a longer file is sampled down to this")
    arguments = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    encoder = Encoder()
    teacher = Teacher(list(encoder.encode(treebank.read(arguments.treebank))))
    teacher.learn(arguments.epochs)
    for path in arguments.files:
        sentences = treebank.sample(treebank.read(path), arguments.words)
        for encoded in batched(encoder.encode(sentences), SENTENCES_IN_MEMORY, strict=False):
            teacher.annotate(list(encoded))
        treebank.write(path.with_suffix(".taught"), sentences)


main()
