"""Wraps the native columns as Arrow arrays."""

import sys
from collections.abc import Sequence

from oksa import _native

try:
    import pyarrow as pa
except ModuleNotFoundError as error:
    error.add_note("Oksa's tables need it: pip install pyarrow")
    raise


def schema(*, confidence: bool, morphs: bool) -> pa.Schema:
    fields = {"doc": pa.int64(), "sentence": pa.int32(), "id": pa.int32()}
    fields |= dict.fromkeys(["form", "lemma", "upos", "xpos", "feats"], pa.large_string())
    fields |= {"head": pa.int32(), "deprel": pa.large_string(), "start": pa.int64(), "end": pa.int64()}
    if confidence:
        fields |= {"upos_confidence": pa.float32(), "head_confidence": pa.float32(), "unseen": pa.bool_()}
    if morphs:
        fields["morphs"] = pa.large_list(pa.large_string())
    return pa.schema(fields)


def record_batch(schema: pa.Schema, analyses: Sequence[_native.Analysis], first: int) -> pa.RecordBatch:
    rows = sum(analysis.word_count() for analysis in analyses)
    columns = _native.column_buffers(analyses, first, "morphs" in schema.names)

    def array(name: str, kind: pa.DataType, length: int) -> pa.Array:
        buffers: list[pa.Buffer] = [None if buffer is None else pa.py_buffer(buffer) for buffer in columns[name]]
        children = None
        if name == "morphs":
            morph_count = int.from_bytes(buffers[1][-8:], sys.byteorder)  # The last offset.
            children = [array("morph", kind.value_type, morph_count)]
        return pa.Array.from_buffers(kind, length, buffers, children=children)

    return pa.record_batch([array(field.name, field.type, rows) for field in schema], schema)
