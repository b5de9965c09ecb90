"""Prints the seconds that the package takes: time_python.py document|sentences conllu|lemmas MODEL TEXT"""

import sys
import time
from pathlib import Path

import oksa

job, result, model, file = sys.argv[1:]
nlp = oksa.load(model)
text = Path(file).read_text(encoding="utf-8").strip()
start = time.perf_counter()
docs = map(nlp, text.splitlines()) if job == "sentences" else nlp.pipe(text.split("\n\n"), threads=1)
if sum(len(doc.to_conllu() if result == "conllu" else [word.lemma for word in doc]) for doc in docs) == 0:
    sys.exit("there was no output")
print(time.perf_counter() - start)
