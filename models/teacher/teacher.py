"""Trains the network on a treebank, and fills in sentences' tags and trees with it."""

import random
import sys

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from models.teacher import treebank
from models.teacher.network import Batch, Network
from models.teacher.treebank import BLANK, DEPREL, FEATS, HEAD, LEMMA, UPOS, XPOS, Sentence

IGNORED = -100
ANY = "*"
BATCH_WORDS = 400
HIGHEST_RATE = 2.5e-3
WARM_UP = 0.08

type Encoded = list[tuple[Sentence, Tensor]]


def numbered(values: set[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(sorted(values))}


def parts_of(values: dict[str, int]) -> Tensor:
    parts = numbered({part for value in values for part in value.split("|")})
    table = torch.zeros(len(values), len(parts))
    for value, number in values.items():
        table[number, [parts[part] for part in value.split("|")]] = 1
    return table


def any_features(bundle: str) -> str:
    return f"{bundle.partition('|')[0]}|{ANY}"


def bundle_of(word: list[str]) -> str:
    """A word without a lemma or features is unannotated, and may have any features."""
    return f"{word[UPOS]}|{ANY if word[LEMMA] == word[FEATS] == BLANK else word[FEATS]}"


def batches(encoded: Encoded) -> list[Encoded]:
    """Sentences of like length, in random order."""
    groups: list[Encoded] = [[]]
    for entry in sorted(encoded, key=lambda each: len(each[1]) + 1.5 * random.random()):
        if len(groups[-1]) * len(entry[1]) > BATCH_WORDS:
            groups.append([])
        groups[-1].append(entry)
    return random.sample(groups, len(groups))


class Teacher:
    def __init__(self, train: Encoded) -> None:
        sentences = [sentence for sentence, _ in train]
        self.train = train
        found = {bundle_of(word) for sentence in sentences for word in sentence.words}
        self.bundles = numbered({bundle.replace(ANY, BLANK) for bundle in found})
        self.fitting = {
            bundle: torch.tensor([bundle in (name, any_features(name)) for name in self.bundles]) for bundle in found
        }
        self.xpos = numbered({tag for sentence in sentences for tag in sentence.column(XPOS)} - {BLANK} or {BLANK})
        self.deprels = numbered({deprel for sentence in sentences for deprel in sentence.column(DEPREL)})
        columns = [parts_of(self.bundles), torch.eye(len(self.xpos))]
        self.network = Network(columns, len(self.deprels), torch.cat([vectors[1:] for _, vectors in train]))

    def loss(self, group: Encoded) -> Tensor:
        batch = Batch.of(group)
        words = [word for sentence, _ in group for word in sentence.words]
        heads = torch.zeros(batch.is_word.shape, dtype=torch.long)
        heads[batch.is_word] = torch.tensor([int(word[HEAD]) for word in words])
        with torch.autocast("cpu"):
            (bundles, xpos), arcs, labels = self.network(batch, heads)
        fitting = torch.stack([self.fitting[bundle_of(word)] for word in words])
        bundle_loss = -bundles.float().log_softmax(-1).masked_fill(~fitting, -torch.inf).logsumexp(-1).sum()
        answers = (
            [self.xpos.get(word[XPOS], IGNORED) for word in words],
            heads[batch.is_word].tolist(),
            [self.deprels[word[DEPREL]] for word in words],
        )
        losses = [
            cross_entropy(scores.float(), torch.tensor(answer), reduction="sum")
            for scores, answer in zip((xpos, arcs, labels), answers, strict=True)
        ]
        return torch.stack([bundle_loss, *losses]).sum() / len(words)

    def learn(self, epochs: int) -> None:
        steps = [group for _ in range(epochs) for group in batches(self.train)]
        optimiser = torch.optim.AdamW(self.network.parameters(), betas=(0.9, 0.95), weight_decay=0.05, fused=True)
        for step, group in enumerate(steps):
            done = (step + 0.5) / len(steps)
            optimiser.param_groups[0]["lr"] = HIGHEST_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            loss = self.loss(group)
            torch.autograd.backward(loss)
            optimiser.step()
            optimiser.zero_grad()
            if step % 200 == 0:
                print(f"step {step}/{len(steps)}: loss {loss.item():.2f}", file=sys.stderr)

    @torch.inference_mode()
    def annotate(self, encoded: Encoded) -> None:
        """Heads that do not fit into one tree are left blank, for `oksa parse --keep` to fill in."""
        self.network.eval()
        names = [list(numbers) for numbers in (self.bundles, self.xpos, self.deprels)]
        for group in batches(encoded):
            with torch.autocast("cpu"):
                tags, arcs, labels = self.network(Batch.of(group))
            confidences, heads = arcs.float().softmax(-1).max(-1)
            labels[:, self.deprels["root"]] = torch.where(heads == 0, torch.inf, -torch.inf)
            words = [word for sentence, _ in group for word in sentence.words]
            best = [scores.argmax(-1).tolist() for scores in (*tags, labels)]
            for word, bundle, xpos, deprel in zip(words, *best, strict=True):
                word[UPOS], word[FEATS] = names[0][bundle].split("|", 1)
                word[XPOS], word[DEPREL] = names[1][xpos], names[2][deprel]
            sizes = [len(sentence.words) for sentence, _ in group]
            for (sentence, _), found, sure in zip(group, heads.split(sizes), confidences.split(sizes), strict=True):
                kept = treebank.without_conflicts(found.tolist(), sure.tolist())
                for word, head in zip(sentence.words, kept, strict=True):
                    word[HEAD], word[DEPREL] = (BLANK, BLANK) if head is None else (str(head), word[DEPREL])
