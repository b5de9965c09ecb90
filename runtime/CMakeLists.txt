file(GLOB schemas CONFIGURE_DEPENDS schema/*.fbs)
set(generated ${PROJECT_BINARY_DIR}/generated)
list(TRANSFORM schemas REPLACE ".*/(.*)\\.fbs" "${generated}/schema/\\1_generated.h" OUTPUT_VARIABLE schema_headers)
add_custom_command(
  OUTPUT ${schema_headers}
  COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums --gen-object-api -o ${generated}/schema ${schemas}
  DEPENDS ${schemas})

# What the runtime's own headers need. The compiler and the tests use them too.
add_library(oksa_internal INTERFACE ${schema_headers})
target_include_directories(oksa_internal INTERFACE ${PROJECT_SOURCE_DIR} include)
target_include_directories(oksa_internal SYSTEM INTERFACE
  ${generated} $<TARGET_PROPERTY:flatbuffers::flatbuffers,INTERFACE_INCLUDE_DIRECTORIES>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/simd/targets/")
add_library(oksa STATIC ${sources})
# The writers and the pictures are objects of their own, which are linked only where they are called.
oksa_compile_in_groups(oksa GROUP runtime EXCEPT "write|pictures")

# Only a target's own file may use its instructions. Kernels are optimised in every build, since they rely on inlining.
function(add_kernels name)
  target_sources(oksa PRIVATE simd/targets/${name}.cc)
  set_source_files_properties(simd/targets/${name}.cc PROPERTIES
    COMPILE_OPTIONS "$<$<NOT:$<CONFIG:MinSizeRel>>:-O3>;${ARGN}")
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
  add_kernels(wasm)
else()
  add_kernels(scalar)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    add_kernels(sse4 -msse4.1)
    add_kernels(avx2 -mavx2)
    add_kernels(avx_vnni -mavx2 -mavxvnni)
    add_kernels(avx512 -march=x86-64-v4 -mavx512vnni -mprefer-vector-width=512)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    add_kernels(neon)
    add_kernels(neon_dot -march=armv8.2-a+dotprod)
  endif()
endif()

target_include_directories(oksa PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(oksa PRIVATE $<BUILD_LOCAL_INTERFACE:oksa_internal> $<BUILD_LOCAL_INTERFACE:xsimd>)
target_compile_options(oksa PRIVATE
  -fno-exceptions -fno-rtti -fno-math-errno -ffp-contract=off -ffunction-sections -fdata-sections)
set_target_properties(oksa PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
  set_target_properties(oksa PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
# Unoptimised, it would be slow in another project's debug build, and would need the C++ library's assertions.
if(NOT PROJECT_IS_TOP_LEVEL)
  target_compile_options(oksa PRIVATE "$<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2;-DNDEBUG>")
endif()

include(CMakeDependentOption)
cmake_dependent_option(OKSA_EXTRA_SEGMENTERS "Run FlatCat models" OFF "NOT OKSA_BUILD_COMMAND" ON)
target_compile_definitions(oksa PRIVATE $<$<BOOL:${OKSA_EXTRA_SEGMENTERS}>:OKSA_EXTRA_SEGMENTERS>)
# Neither bare metal nor a web page has room for these.
set(has_room ON)
if(CMAKE_SYSTEM_NAME MATCHES "^(Generic|Emscripten)$")
  set(has_room OFF)
endif()
cmake_dependent_option(OKSA_EXTRA_PARSERS "Run models made with --parser or --features" ${has_room}
  "NOT OKSA_BUILD_COMMAND" ON)
target_compile_definitions(oksa_internal INTERFACE $<$<BOOL:${OKSA_EXTRA_PARSERS}>:OKSA_EXTRA_PARSERS>)
