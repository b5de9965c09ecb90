# The parsers that the benchmark runs beside Oksa. bench/peers adds UDPipe from PyPI.
channels:
  - conda-forge
dependencies:
  # spaCy imports it, but its package does not ask for it.
  - click
  - pip
  - spacy=3.8.11
  - spacy-model-de_core_news_sm=3.8.0
