"""XLM-R's vectors for words in their sentences. It is not trained further, so a treebank is encoded only once."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from models.teacher.treebank import FORM, Sentence

NAME = "FacebookAI/xlm-roberta-base"
LAYERS = 8  # Of 12: syntax peaks in the middle ones.
MIXED_LAYERS = 4
MOST_PIECES_A_WORD = 6
MOST_PIECES = 512
BATCH_PIECES = 640
WIDTH = 2 * 768


class Int8Linear(nn.Module):
    """A linear layer at twice bfloat16's speed. As in SmoothQuant (Xiao and others, 2023), the few huge inputs are
    scaled down and their weights up; the first batch shows which they are."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weights, self.bias = layer.weight.detach(), layer.bias.detach()
        self.smoothing: Tensor | None = None

    @staticmethod
    def quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
        scales = rows.abs().amax(-1, keepdim=True) / 127
        return rows.mul_(1 / scales).round_().to(torch.int8), scales

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, 1)
        if self.smoothing is None:
            self.smoothing = rows.abs().amax(0).clamp(min=1) ** -0.5
            weights, scales = self.quantised(self.weights / self.smoothing)
            self.weights, self.scales = weights.T.contiguous(), scales.T
        rows, scales = self.quantised(rows * self.smoothing)
        sums = torch._int_mm(rows, self.weights).float().mul_(scales)
        return torch.addcmul(self.bias, sums, self.scales, out=sums).unflatten(0, inputs.shape[:2])


class Encoder:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(NAME)
        self.model = AutoModel.from_pretrained(NAME, num_hidden_layers=LAYERS, add_pooling_layer=False)
        for name, module in list(self.model.named_modules()):
            if isinstance(module, nn.Linear):
                self.model.set_submodule(name, Int8Linear(module))

    def spell(self, forms: list[str]) -> dict[str, list[int]]:
        half = MOST_PIECES_A_WORD // 2
        spellings = self.tokenizer(forms, add_special_tokens=False).input_ids
        return {
            form: pieces[:half] + pieces[half:][-half:] or [self.tokenizer.unk_token_id]
            for form, pieces in zip(forms, spellings, strict=True)
        }

    def encode(self, sentences: list[Sentence]) -> Iterator[tuple[Sentence, Tensor]]:
        """Gives a row for the root and one a word, longest sentence first. One too long for XLM-R is left out."""
        spellings = self.spell(list({form for sentence in sentences for form in sentence.column(FORM)}))
        start, end = [self.tokenizer.bos_token_id], [self.tokenizer.eos_token_id]
        spelt = {each: [start, *(spellings[form] for form in each.column(FORM)), end] for each in sentences}
        sizes = {sentence: sum(map(len, words)) for sentence, words in spelt.items()}
        waiting = sorted((sentence for sentence in sentences if sizes[sentence] <= MOST_PIECES), key=sizes.__getitem__)
        while waiting:
            group = [waiting.pop() for _ in range(min(len(waiting), BATCH_PIECES // sizes[waiting[-1]]))]
            yield from zip(group, self.word_vectors([spelt[sentence] for sentence in group]), strict=True)

    @torch.no_grad()
    def word_vectors(self, sentences: list[list[list[int]]]) -> list[Tensor]:
        """A word's vector is the mean of its pieces, and then its last one, where the inflection is."""
        padding = self.tokenizer.pad_token_id
        rows = [torch.tensor([piece for word in words for piece in word]) for words in sentences]
        pieces = nn.utils.rnn.pad_sequence(rows, True, padding)
        layers = self.model(pieces, attention_mask=pieces != padding, output_hidden_states=True).hidden_states
        vectors = []
        for words, states in zip(sentences, torch.stack(layers[-MIXED_LAYERS:]).mean(0), strict=True):
            sizes = torch.tensor([len(word) for word in words[:-1]])
            means = torch.segment_reduce(states[: sizes.sum()], "mean", lengths=sizes)
            vectors.append(torch.cat([means, states[sizes.cumsum(0) - 1]], -1).bfloat16())
        return vectors
