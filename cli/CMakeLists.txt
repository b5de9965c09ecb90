# A library, so that a binding can run the command too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/start\\.cc$")
add_library(oksa_cli STATIC ${sources} embedded_model.c)
oksa_compile_in_groups(oksa_cli GROUP cli)
find_package(Threads REQUIRED)
target_link_libraries(oksa_cli PUBLIC oksa_compiler Threads::Threads PRIVATE CLI11::CLI11)
target_compile_definitions(oksa_cli PRIVATE CLI11_COMPILE)
# Compiler caches do not see the files that #embed reads.
set_target_properties(oksa_cli PROPERTIES POSITION_INDEPENDENT_CODE ON C_COMPILER_LAUNCHER "")
# Reading the arguments takes microseconds, and optimising CLI11 takes long.
set_source_files_properties(cli11.cc PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Og>")

file(GLOB model CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/models/fi.oksa)
if(model)
  set_source_files_properties(embedded_model.c PROPERTIES
    COMPILE_DEFINITIONS OKSA_BUILTIN_MODEL="${model}" OBJECT_DEPENDS ${model})
endif()

add_executable(oksa_command start.cc)
target_link_libraries(oksa_command PRIVATE oksa_cli)
target_link_options(oksa_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
set_target_properties(oksa_command PROPERTIES OUTPUT_NAME oksa RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
