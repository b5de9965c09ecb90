cmake_minimum_required(VERSION 4.4)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_LIST_DIR}/../../cmake/cortex-m7.cmake CACHE FILEPATH "")
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
project(oksa_cortex_m7 LANGUAGES C)

add_subdirectory(../.. oksa EXCLUDE_FROM_ALL)

set(MODEL ${CMAKE_CURRENT_SOURCE_DIR}/../../models/fi-nano.oksa CACHE FILEPATH "The model to put in flash")
set(memory_map ${CMAKE_CURRENT_SOURCE_DIR}/mps2-an500.ld)
set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS MODEL="${MODEL}" OBJECT_DEPENDS ${MODEL})

add_executable(firmware main.c board.c)
target_link_libraries(firmware PRIVATE oksa::oksa)
target_compile_options(firmware PRIVATE -Wall -Wextra)
target_link_options(firmware PRIVATE -nostartfiles --specs=nano.specs -T${memory_map} LINKER:--gc-sections)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS ${memory_map})
