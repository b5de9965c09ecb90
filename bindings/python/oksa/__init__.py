"""Raw text to morphs, lemmas, tags and Universal Dependencies trees.

>>> nlp = oksa.load("fi")
>>> [word.lemma for word in nlp("Kissa istuu talossani.").words]
"""

from oksa._native import VERSION, Token, Word
from oksa.document import Doc, Sentence
from oksa.given import Given
from oksa.model import Model, load
from oksa.shipped import languages
from oksa.training import train

__all__ = ["Doc", "Given", "Model", "Sentence", "Token", "Word", "languages", "load", "train"]
__version__ = VERSION
