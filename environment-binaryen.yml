# Apart from Emscripten, whose package pins a Binaryen that fails at -O3.
channels:
  - conda-forge
dependencies:
  - binaryen=121
