# The cross compiler for the NEON kernels.
channels:
  - conda-forge
dependencies:
  - gxx_linux-aarch64=15.2.0
  - sysroot_linux-aarch64=2.28
