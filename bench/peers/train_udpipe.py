"""Trains a UDPipe model for timing: train_udpipe.py TREEBANK MODEL.

The networks have their default sizes, which is what sets their speed, but see the data only once.
"""

import sys
from pathlib import Path

from ufal import udpipe

treebank, model = map(Path, sys.argv[1:])
reader = udpipe.InputFormat.newConlluInputFormat()
reader.setText(treebank.read_text(encoding="utf-8"))
sentences, error = udpipe.Sentences(), udpipe.ProcessingError()
while reader.nextSentence(sentence := udpipe.Sentence(), error):
    sentences.append(sentence)
if not error.occurred():
    options = "epochs=1", "iterations=1", "iterations=1"
    trained = udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), *options, error)
if error.occurred():
    sys.exit(error.message)
draft = model.with_suffix(".part")
draft.write_bytes(trained)
draft.replace(model)
