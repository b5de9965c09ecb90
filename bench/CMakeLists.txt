add_executable(oksa_probe probe.cc)
target_link_libraries(oksa_probe PRIVATE oksa_compiler)
target_link_options(oksa_probe PRIVATE -static-libstdc++ -static-libgcc)
