"""Reads CoNLL-U as rows of columns, without comments and empty nodes."""

type Row = list[str]

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)


def sentences(conllu: str) -> list[list[Row]]:
    blocks = ([line.split("\t") for line in block.split("\n")] for block in conllu.strip().split("\n\n"))
    return [[row for row in rows if row[ID].replace("-", "").isdigit()] for rows in blocks]


def words(conllu: str) -> list[Row]:
    return [row for rows in sentences(conllu) for row in rows if row[ID].isdigit()]


def text_of(sentence: list[Row]) -> str:
    text, covered = "", 0
    for row in sentence:
        if (last := int(row[ID].rpartition("-")[2])) > covered:
            text += row[FORM] + ("" if "SpaceAfter=No" in row[MISC] else " ")
            covered = last
    return text.rstrip()
