# The one place that pins the build's libraries. cmake/dependencies.cmake reads it.
channels:
  - conda-forge
dependencies:
  - cli11=2.7.2
  - doctest=2.5.2
  - eigen=5.0.1
  - flatbuffers=25.12.19
  - libutf8proc=2.11.3
  - xsimd=14.2.0
