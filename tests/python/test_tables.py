import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import polars
import pyarrow.parquet as pq
import pytest
from distributed import Client

import oksa


@pytest.mark.parametrize("options", [{"confidence": True}, {"stages": ["tokens"]}])
def test_a_table_has_each_words_attributes(texts, options):
    nlp = oksa.load("de", **options)
    table = nlp.table(iter(texts * 2), threads=2, morphs=True)
    table.validate(full=True)
    assert table["id"].num_chunks > 1
    assert table.to_pylist() == [
        {"doc": index, "sentence": sentence.id} | {name: getattr(word, name) for name in table.column_names[2:]}
        for index, doc in enumerate(nlp.pipe(texts * 2))
        for sentence in doc.sentences
        for word in sentence
    ]


@pytest.mark.parametrize("given", [[], [""], ["Kissa istuu.", ["Koira"]]])
def test_pandas_and_polars_take_it_without_objects(nlp, given):
    table = nlp.table(given)
    frame = table.to_pandas()
    assert "object" not in set(map(str, frame.dtypes))
    assert frame["form"].dtype.storage == "pyarrow"
    forms = [word.form for doc in nlp.pipe(given) for word in doc]
    assert list(frame["form"]) == list(polars.DataFrame(table)["form"]) == forms


def test_dask_gives_the_same_rows_when_a_worker_is_killed(root, nlp, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(root / "examples/python")
    from corpus_to_parquet import parse_corpus

    text = "".join(f"Kissa istuu talossani {number} kertaa.\r\nKoira ei.\r\n\r\n" for number in range(6000))
    files = [tmp_path / name for name in ("a.txt", "empty.txt", "b.txt")]
    for file, content in zip(files, ("\ufeff" + text, "", text), strict=True):
        file.write_bytes(content.encode())
    folder = tmp_path / "words"
    cluster = Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with ThreadPoolExecutor() as pool, cluster as client:
        victim = min(client.run(os.getpid).values())
        job = pool.submit(parse_corpus, client, files, folder, "fi", block_bytes=4000)
        while not job.done() and len(list(folder.glob("*.parquet"))) < 10:
            time.sleep(0.002)
        os.kill(victim, signal.SIGKILL)
        written = len(list(folder.glob("*.parquet")))
        words = job.result(timeout=300)

    assert written < len(list(folder.iterdir()))
    columns = ["id", "form", "lemma", "upos", "feats", "head", "deprel"]
    expected = nlp.table([text, text]).select(columns)
    assert pq.read_table(folder, columns=columns).equals(expected)
    assert words == len(expected)
