# A toolchain for static AArch64 Linux programs, which qemu-user can run.
include(${CMAKE_CURRENT_LIST_DIR}/environment.cmake)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
oksa_environment(prefix environment-aarch64.yml REQUIRED)
set(CMAKE_C_COMPILER ${prefix}/bin/aarch64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${prefix}/bin/aarch64-conda-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
