"""A tagger and a biaffine parser (Dozat and Manning, 2017) over XLM-R's vectors and each word's affixes."""

import zlib
from dataclasses import dataclass
from functools import cache

import torch
from torch import Tensor, nn

from models.teacher import encoder
from models.teacher.treebank import FORM, Sentence

AFFIX_ROWS = 1 << 15
AFFIX_WIDTH = 64
UNITS = 256
WIDTH = 192
REACH = 16


@cache
def affixes(form: str) -> list[int]:
    word = form.lower()
    shape = f"{form[:1].isupper()}{form.isupper()}{form.isalpha()}"
    names = [shape, f"={word}", *(f"-{word[-size:]}" for size in range(1, 6)), f"{word[:3]}-", f"{word[:5]}-"]
    return [zlib.crc32(name.encode()) % AFFIX_ROWS for name in names]


@dataclass
class Batch:
    """Padded sentences, whose word 0 is the root."""

    vectors: Tensor
    affixes: Tensor
    is_word: Tensor

    @classmethod
    def of(cls, encoded: list[tuple[Sentence, Tensor]]) -> Batch:
        pad = nn.utils.rnn.pad_sequence
        return cls(
            pad([vectors for _, vectors in encoded], True),
            pad([torch.tensor([affixes(form) for form in ("", *each.column(FORM))]) for each, _ in encoded], True),
            pad([torch.arange(len(vectors)) > 0 for _, vectors in encoded], True),
        )


class Network(nn.Module):
    def __init__(self, parts: list[Tensor], deprels: int, sample: Tensor) -> None:
        """Each of `parts` says which parts make up each value of one column; a value scores the sum of them.
        `sample` has word vectors, by which the inputs are standardised."""
        super().__init__()
        self.parts = parts
        self.spread, self.mean = torch.std_mean(sample, 0)
        self.projection = nn.Linear(encoder.WIDTH, 2 * UNITS - AFFIX_WIDTH)
        self.affixes = nn.Embedding(AFFIX_ROWS, AFFIX_WIDTH)
        self.layers = nn.ModuleList(nn.LSTM(2 * UNITS, UNITS, batch_first=True, bidirectional=True) for _ in range(2))
        self.tags = nn.ModuleList(nn.Linear(4 * UNITS, column.shape[1]) for column in parts)
        self.ends = nn.Linear(2 * UNITS, 4 * WIDTH)
        self.bilinear = nn.Linear(WIDTH, WIDTH)
        self.distances = nn.Embedding(2 * REACH + 1, 1)
        self.labels = nn.Linear(3 * WIDTH, deprels)
        for weights in (self.affixes.weight, self.bilinear.weight, self.distances.weight):
            nn.init.zeros_(weights)

    def dropped(self, values: Tensor, share: float, *dimensions: int) -> Tensor:
        """Dropout with one draw along each of `dimensions`."""
        shape = [1 if dimension in dimensions else size for dimension, size in enumerate(values.shape)]
        return values * nn.functional.dropout(values.new_ones(shape), share, self.training)

    def forward(self, batch: Batch, heads: Tensor | None = None) -> tuple[list[Tensor], Tensor, Tensor]:
        """Scores each word's tags, its heads, and the labels of the given head or else the best one."""
        vectors = self.projection(self.dropped((batch.vectors - self.mean) / self.spread, 0.3, 1)) / 2
        spellings = self.dropped(self.affixes(batch.affixes), 0.4, 3).sum(2).to(vectors.dtype)
        inputs = self.dropped(torch.cat([self.dropped(vectors, 0.1, 2), 2 * spellings], -1), 0.25, 1)
        states = self.dropped(self.layers[0](inputs)[0], 0.33, 1)
        states = states + self.dropped(self.layers[1](states)[0], 0.33, 1)
        words = torch.cat([states, inputs], -1)[batch.is_word]
        tags = [layer(words) @ parts.T for layer, parts in zip(self.tags, self.parts, strict=True)]

        ends = self.dropped(nn.functional.gelu(self.ends(states)), 0.25, 1)
        dependent, head, label_dependent, label_head = ends.chunk(4, -1)
        positions = torch.arange(states.shape[1])
        offsets = positions - positions[:, None]
        arcs = dependent @ self.bilinear(head).mT / 2 + 8 * self.distances(offsets.clamp(-REACH, REACH) + REACH)[..., 0]
        arcs = arcs.masked_fill((offsets == 0) | ~(batch.is_word | (positions == 0))[:, None], -1e4)
        label_head = label_head[torch.arange(len(states))[:, None], arcs.argmax(-1) if heads is None else heads]
        labels = self.labels(torch.cat([label_dependent, label_head, label_dependent * label_head], -1))
        return tags, arcs[batch.is_word], labels[batch.is_word]
