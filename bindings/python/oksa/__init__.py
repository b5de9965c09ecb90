"""Raw text to morphs, lemmas, tags and Universal Dependencies trees.

>>> nlp = oksa.load("fi")
>>> [word.lemma for word in nlp("Kissa istuu talossani.").words]
"""

from oksa._native import VERSION, Token, Word
from oksa.compound import Compound, Part
from oksa.document import Doc, Sentence
from oksa.given import Given
from oksa.model import Model, licences, load
from oksa.shipped import languages
from oksa.training import train

__all__ = [
    "Compound",
    "Doc",
    "Given",
    "Model",
    "Part",
    "Sentence",
    "Token",
    "Word",
    "languages",
    "licences",
    "load",
    "train",
]
__version__ = VERSION
