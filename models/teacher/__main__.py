"""Fine-tunes XLM-R on a treebank, and fills in the tags and trees of CoNLL-U files with it."""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from models.teacher import treebank
from models.teacher.network import MOST_PIECES, Batch, Network, Speller
from models.teacher.treebank import BLANK, DEPREL, FEATS, FORM, HEAD, UPOS, XPOS, Sentence

IGNORED = -100
TRAINING_PIECES = 640
PARSING_PIECES = 2048
CHECKPOINT_SECONDS = 600


def numbered(values: set[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(sorted(values))}


def parts_of(values: dict[str, int]) -> Tensor:
    parts = numbered({part for value in values for part in value.split("|")})
    table = torch.zeros(len(values), len(parts))
    for value, number in values.items():
        table[number, [parts[part] for part in value.split("|")]] = 1
    return table


def bundles(sentence: Sentence) -> list[str]:
    return [f"{word[UPOS]}|{word[FEATS]}" for word in sentence.words]


class Teacher:
    def __init__(self, train: list[Sentence]) -> None:
        self.bundles = numbered({bundle for sentence in train for bundle in bundles(sentence)})
        self.xpos = numbered({tag for sentence in train for tag in sentence.column(XPOS)} - {BLANK} or {BLANK})
        self.deprels = numbered({deprel for sentence in train for deprel in sentence.column(DEPREL)})
        self.network = Network([parts_of(self.bundles), torch.eye(len(self.xpos))], len(self.deprels))
        self.speller = Speller()

    def batches(self, sentences: list[Sentence], most_pieces: int) -> Iterator[tuple[list[Sentence], Batch]]:
        """Batches of like length, in random order. A sentence that is too long for XLM-R is left out."""
        spellings = self.speller.spell(list({form for sentence in sentences for form in sentence.column(FORM)}))
        spelt = {sentence: [spellings[form] for form in sentence.column(FORM)] for sentence in sentences}
        sizes = {sentence: sum(map(len, words)) for sentence, words in spelt.items()}
        groups: list[list[Sentence]] = [[]]
        for sentence in sorted(sentences, key=lambda each: sizes[each] + 3 * random.random()):
            if sizes[sentence] > MOST_PIECES:
                break
            if len(groups[-1]) * sizes[sentence] > most_pieces:
                groups.append([])
            groups[-1].append(sentence)
        for group in random.sample(groups, len(groups)):
            yield group, Batch.of([spelt[sentence] for sentence in group])

    def loss(self, group: list[Sentence], batch: Batch) -> Tensor:
        words = [word for sentence in group for word in sentence.words]
        heads = torch.zeros_like(batch.firsts)
        heads[batch.is_word] = torch.tensor([int(word[HEAD]) for word in words])
        with torch.autocast("cpu"):
            tags, arcs, labels = self.network(batch, heads)
        answers = (
            [self.bundles[bundle] for sentence in group for bundle in bundles(sentence)],
            [self.xpos.get(word[XPOS], IGNORED) for word in words],
            heads[batch.is_word].tolist(),
            [self.deprels[word[DEPREL]] for word in words],
        )
        losses = [
            cross_entropy(scores.float(), torch.tensor(answer), reduction="sum")
            for scores, answer in zip((*tags, arcs, labels), answers, strict=True)
        ]
        return torch.stack(losses).sum() / len(words)

    def learn(self, sentences: list[Sentence], epochs: int, checkpoint: Path) -> None:
        """Goes on from `checkpoint`, if there is one."""
        steps = [step for _ in range(epochs) for step in self.batches(sentences, TRAINING_PIECES)]
        trained = {name: weights for name, weights in self.network.named_parameters() if weights.requires_grad}
        groups = [
            {"params": [weights for name, weights in trained.items() if name.startswith("encoder") == is_encoder]}
            for is_encoder in (True, False)
        ]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        done = 0
        if checkpoint.exists():
            done, saved, moments = torch.load(checkpoint)
            self.network.load_state_dict(saved, strict=False)
            optimiser.load_state_dict(moments)
        self.network.train()
        saved_at = time.monotonic()
        for step, (group, batch) in enumerate(steps[done:], done + 1):
            share = min(step / (0.08 * len(steps)), (len(steps) + 1 - step) / (0.92 * len(steps)))
            for rates, highest in zip(optimiser.param_groups, (2e-4, 1.5e-3), strict=True):
                rates["lr"] = highest * share
            loss = self.loss(group, batch)
            torch.autograd.backward(loss)
            optimiser.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                print(f"step {step}/{len(steps)}: loss {loss.item():.2f}", flush=True)
            if step == len(steps) or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                torch.save((step, trained, optimiser.state_dict()), checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
                saved_at = time.monotonic()

    @torch.inference_mode()
    def annotate(self, sentences: list[Sentence]) -> None:
        """Heads that do not fit into one tree are left blank, for `oksa parse --keep` to fill in."""
        self.network.eval().bfloat16()
        names = [list(numbers) for numbers in (self.bundles, self.xpos, self.deprels)]
        for group, batch in self.batches(sentences, PARSING_PIECES):
            with torch.autocast("cpu"):
                tags, arcs, labels = self.network(batch)
            confidences, heads = arcs.float().softmax(-1).max(-1)
            labels[:, self.deprels["root"]] = torch.where(heads == 0, torch.inf, -torch.inf)
            words = [word for sentence in group for word in sentence.words]
            best = [scores.argmax(-1).tolist() for scores in (*tags, labels)]
            for word, bundle, xpos, deprel in zip(words, *best, strict=True):
                word[UPOS], word[FEATS] = names[0][bundle].split("|", 1)
                word[XPOS], word[DEPREL] = names[1][xpos], names[2][deprel]
            sizes = [len(sentence.words) for sentence in group]
            for sentence, its_heads, its_confidences in zip(
                group, heads.split(sizes), confidences.split(sizes), strict=True
            ):
                kept = treebank.without_conflicts(its_heads.tolist(), its_confidences.tolist())
                for word, head in zip(sentence.words, kept, strict=True):
                    word[HEAD], word[DEPREL] = (BLANK, BLANK) if head is None else (str(head), word[DEPREL])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.teacher", description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("files", type=Path, nargs="+", help="each is written beside itself, as NAME.taught")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--words", type=int, required=True, help="a longer file is sampled down to this")
    parser.add_argument("--checkpoint", type=Path, required=True)
    arguments = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    train = treebank.read(arguments.treebank)
    teacher = Teacher(train)
    teacher.learn(train, arguments.epochs, arguments.checkpoint)
    for path in arguments.files:
        sentences = treebank.sample(treebank.read(path), arguments.words)
        teacher.annotate(sentences)
        treebank.write(path.with_suffix(".taught"), sentences)


main()
