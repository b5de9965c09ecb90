cmake_minimum_required(VERSION 4.4)
project(oksa_examples LANGUAGES C CXX)

find_package(oksa 0.1 REQUIRED)

add_executable(words words.c)
target_link_libraries(words PRIVATE oksa::oksa)

foreach(program IN ITEMS lemmas lookup)
  add_executable(${program} ${program}.cc)
  target_link_libraries(${program} PRIVATE oksa::shared)
  target_compile_features(${program} PRIVATE cxx_std_20)
endforeach()
