"""A tagger and a biaffine parser (Dozat and Manning, 2017) over XLM-R."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

ENCODER = "FacebookAI/xlm-roberta-base"
LAYERS = 10  # Of 12: the last ones serve XLM-R's own task.
FROZEN_LAYERS = 3
MOST_PIECES_A_WORD = 6
MOST_PIECES = 510
REACH = 16
WIDTH = 256


class Speller:
    """Cuts words into XLM-R's pieces."""

    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)

    def spell(self, forms: list[str]) -> dict[str, list[int]]:
        half = MOST_PIECES_A_WORD // 2
        spellings = self.tokenizer(forms, add_special_tokens=False).input_ids
        return {
            form: pieces[:half] + pieces[half:][-half:] or [self.tokenizer.unk_token_id]
            for form, pieces in zip(forms, spellings, strict=True)
        }


@dataclass
class Batch:
    """Sentences' pieces, and where each word's first and last ones are. Word 0 is the root."""

    pieces: Tensor
    firsts: Tensor
    lasts: Tensor

    START, PADDING, END = range(3)

    @classmethod
    def of(cls, sentences: list[list[list[int]]]) -> Batch:
        pieces, firsts, lasts = [], [], []
        for words in sentences:
            pieces.append(torch.tensor([cls.START, *(piece for word in words for piece in word), cls.END]))
            sizes = torch.tensor([1, *map(len, words)])
            lasts.append(sizes.cumsum(0) - 1)
            firsts.append(lasts[-1] - sizes + 1)
        pad = nn.utils.rnn.pad_sequence
        return cls(pad(pieces, True, cls.PADDING), pad(firsts, True), pad(lasts, True))

    @property
    def is_word(self) -> Tensor:
        return self.firsts > 0


class Network(nn.Module):
    def __init__(self, parts: list[Tensor], deprels: int) -> None:
        """Each of `parts` says which parts make up each value of one column; a value scores the sum of them."""
        super().__init__()
        # Dropout inside the encoder takes a quarter of the time on a processor.
        self.encoder = AutoModel.from_pretrained(
            ENCODER,
            num_hidden_layers=LAYERS,
            add_pooling_layer=False,
            hidden_dropout_prob=0,
            attention_probs_dropout_prob=0,
        )
        for frozen in (self.encoder.embeddings, self.encoder.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False).bfloat16()
        size = 2 * self.encoder.config.hidden_size
        self.parts = parts
        self.dropout = nn.Dropout(0.25)
        self.tags = nn.ModuleList(nn.Linear(size, column.shape[1]) for column in parts)
        self.ends = nn.Sequential(nn.Linear(size, 4 * WIDTH), nn.GELU(), nn.Dropout(0.2))
        self.bilinear = nn.Linear(WIDTH, WIDTH)
        self.distances = nn.Embedding(2 * REACH + 1, 1)
        self.labels = nn.Linear(3 * WIDTH, deprels)
        for weights in (self.bilinear.weight, self.distances.weight):
            nn.init.zeros_(weights)

    def forward(self, batch: Batch, heads: Tensor | None = None) -> tuple[list[Tensor], Tensor, Tensor]:
        """Scores each word's tags, its heads, and the labels of the given head or else the best one."""
        states = self.encoder(batch.pieces, attention_mask=batch.pieces != batch.PADDING).last_hidden_state
        rows = torch.arange(len(states))[:, None]
        words = self.dropout(torch.cat([states[rows, batch.firsts], states[rows, batch.lasts]], -1))
        tags = [layer(words[batch.is_word]) @ parts.T for layer, parts in zip(self.tags, self.parts, strict=True)]

        dependent, head, label_dependent, label_head = self.ends(words).chunk(4, -1)
        positions = torch.arange(words.shape[1])
        offsets = positions - positions[:, None]
        arcs = dependent @ self.bilinear(head).mT / 8 + 8 * self.distances(offsets.clamp(-REACH, REACH) + REACH)[..., 0]
        arcs = arcs.masked_fill((offsets == 0) | ~(batch.is_word | (positions == 0))[:, None], -1e4)
        label_head = label_head[rows, arcs.argmax(-1) if heads is None else heads]
        labels = self.labels(torch.cat([label_dependent, label_head, label_dependent * label_head], -1))
        return tags, arcs[batch.is_word], labels[batch.is_word]
