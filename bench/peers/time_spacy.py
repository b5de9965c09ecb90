"""The worker for spaCy, which is given paragraphs in batches and is spared writing any output."""

import json
import sys
import time
from pathlib import Path

import spacy

BATCH_PARAGRAPHS = 16

nlp = spacy.load("de_core_news_sm", exclude=["ner"])
nlp("Der erste Satz wird nicht gemessen.")
print(f"spaCy {spacy.about.__version__}", flush=True)
for job, file in map(json.loads, sys.stdin):
    text = Path(file).read_text(encoding="utf-8").strip()
    start = time.perf_counter()
    if job == "sentences":
        documents = map(nlp, text.splitlines())
        count = sum(map(len, documents))
    else:
        count = sum(map(len, nlp.pipe(text.split("\n\n"), batch_size=BATCH_PARAGRAPHS)))
    if count == 0:
        sys.exit("spaCy gave no output")
    print(time.perf_counter() - start, flush=True)
