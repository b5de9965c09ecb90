cmake_minimum_required(VERSION 4.4)
project(oksa_examples LANGUAGES C CXX)

find_package(oksa 0.1 REQUIRED)

add_executable(words words.c)
target_link_libraries(words PRIVATE oksa::oksa)

add_executable(lemmas lemmas.cc)
target_link_libraries(lemmas PRIVATE oksa::shared)
target_compile_features(lemmas PRIVATE cxx_std_20)
