# Plain C99 over oksa.h, which runs wherever the runtime does.
add_executable(parse_in_c targets/parse.c)
target_link_libraries(parse_in_c PRIVATE oksa)
set_target_properties(parse_in_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(parse_in_c PRIVATE -pedantic-errors)
if(NOT OKSA_BUILD_COMMAND)
  return()
endif()

add_library(oksa_test_main OBJECT main.cc)
target_link_libraries(oksa_test_main PUBLIC doctest::doctest oksa_compiler)
target_compile_definitions(oksa_test_main PUBLIC OKSA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each folder of *_test.cc files is one program, test_FOLDER.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cc)
list(TRANSFORM tests REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cc)
  add_executable(test_${folder} ${sources})
  oksa_compile_in_groups(test_${folder})
  target_link_libraries(test_${folder} PRIVATE oksa_test_main)
  target_compile_options(test_${folder} PRIVATE -O0)
  add_test(NAME ${folder} COMMAND test_${folder})
endforeach()

# Today's schema must read every file that a released one describes.
add_test(NAME format COMMAND flatbuffers::flatc --conform ${CMAKE_CURRENT_SOURCE_DIR}/format/version-1/model.fbs
  ${PROJECT_SOURCE_DIR}/runtime/schema/model.fbs)

add_subdirectory(fuzz)
