include(${PROJECT_SOURCE_DIR}/cmake/bundle.cmake)
find_package(Python 3.15 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 3.1 CONFIG REQUIRED)

nanobind_add_module(oksa_python NB_SUPPRESS_WARNINGS columns.cc module.cc parsing.cc training.cc views.cc)
target_link_libraries(oksa_python PRIVATE oksa_binding oksa_cli)
# The module's own C++ library must never mix with one that another module has loaded.
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(oksa_python PRIVATE -static-libstdc++ -static-libgcc LINKER:--version-script=${exports},--as-needed)
set_target_properties(oksa_python PROPERTIES OUTPUT_NAME _native LINK_DEPENDS ${exports})
# nanobind as one file compiles in a quarter of the time.
set_target_properties(nanobind-static PROPERTIES SOURCES ${nanobind_DIR}/../src/nb_combined.cpp UNITY_BUILD OFF)
target_compile_options(nanobind-static PRIVATE -Wno-shadow)

set(wheel_only COMPONENT python EXCLUDE_FROM_ALL)
oksa_bundle_utf8proc(oksa_python oksa . ${wheel_only})
install(TARGETS oksa_python LIBRARY DESTINATION oksa ${wheel_only})
oksa_bundle_models(oksa/models ${wheel_only})
