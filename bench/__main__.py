"""Measures Oksa beside its peers, and writes the tables into docs/performance.md."""

from bench.page import Parts, write_page
from bench.parts import against_peers, bindings, breakdown, resources, training

PARTS: Parts = {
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

write_page("bench/run", __doc__, "performance.md", PARTS)
