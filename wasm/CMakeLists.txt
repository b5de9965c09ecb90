# The runtime as a module with no imports. The host puts the model, the arena and its text above __heap_base, and grows
# the memory itself.

# Most of the runtime is both smaller and faster with little inlining than with -Os. The kernels need all of theirs.
target_compile_options(oksa PRIVATE -O2 -fno-unroll-loops -mllvm=-inline-threshold=5 -mllvm=-inlinehint-threshold=5)
set(kernels ${PROJECT_SOURCE_DIR}/runtime/simd/targets/wasm.cc)
set_property(SOURCE ${kernels} DIRECTORY . ../runtime PROPERTY COMPILE_OPTIONS
  -O3 -funroll-loops -mllvm=-inline-threshold=250 -mllvm=-inlinehint-threshold=325)

# What plain parsing does not run is compiled apart, for size alone.
file(GLOB_RECURSE seldom_run CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/*.cc)
list(FILTER seldom_run INCLUDE REGEX "/runtime/(model/|morphs/(compound|lemma|lookup|parts)|pipeline/given|text/lexicon)")
set_property(SOURCE ${seldom_run} DIRECTORY ../runtime PROPERTY HEADER_FILE_ONLY ON)
list(TRANSFORM seldom_run REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" seldom_run ${seldom_run})
set(compact ${CMAKE_CURRENT_BINARY_DIR}/seldom_run.cc)
file(CONFIGURE OUTPUT ${compact} CONTENT "${seldom_run}")
set_property(SOURCE ${compact} DIRECTORY ../runtime PROPERTY COMPILE_OPTIONS -Oz)
target_sources(oksa PRIVATE ${compact})

# Every function of oksa.h, except for the writers that a host can do without.
set(header ${PROJECT_SOURCE_DIR}/runtime/include/oksa.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "\nOKSA_API [^(]*" exports "${declarations}")
list(TRANSFORM exports REPLACE ".* oksa_" "_oksa_")
list(FILTER exports EXCLUDE REGEX "_oksa_write_")
list(APPEND exports _oksa_write_conllu)
list(JOIN exports "," exports)

file(GENERATE OUTPUT empty.cc CONTENT "")
function(add_module target file exports)
  add_executable(${target} ${CMAKE_CURRENT_BINARY_DIR}/empty.cc)
  target_link_options(${target} PRIVATE
    -Os --no-entry -sMALLOC=none -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=0 -sMAXIMUM_MEMORY=2GB
    -sEXPORTED_FUNCTIONS=${exports} -Wl,--export=__heap_base)
  # Emscripten compiles each library that it lacks, and the runtime needs only the likes of memcmp.
  target_link_options(${target} PRIVATE -nodefaultlibs)
  target_link_libraries(${target} PRIVATE oksa ${OKSA_EMSCRIPTEN_LIBC} compiler_rt)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_module(oksa_wasm oksa ${exports})
add_module(oksa_pictures oksa-pictures _oksa_write_svg)

# The same with relaxed SIMD, which Safari lacks. The linker takes these kernels in place of the library's.
add_module(oksa_relaxed oksa-relaxed ${exports})
target_sources(oksa_relaxed PRIVATE ${kernels})
target_compile_options(oksa_relaxed PRIVATE $<TARGET_PROPERTY:oksa,COMPILE_OPTIONS> -mrelaxed-simd)
target_link_libraries(oksa_relaxed PRIVATE oksa_internal xsimd)
