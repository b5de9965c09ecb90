# Only scripts/fuzz builds these. They are in every configuration, so that clang-tidy knows how to compile them.
foreach(name IN ITEMS model reader text)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}_fuzzer.cc)
  target_link_libraries(fuzz_${name} PRIVATE oksa_compiler)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
