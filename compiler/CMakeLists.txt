file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
list(FILTER sources EXCLUDE REGEX "/algebra_kernels\\.cc$")
add_library(oksa_compiler STATIC ${sources})
oksa_compile_in_groups(oksa_compiler)
target_link_libraries(oksa_compiler PUBLIC oksa oksa_internal utf8proc::utf8proc)
set_target_properties(oksa_compiler PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Training's arithmetic, once for each width of vector. Eigen is unusably slow unless it is optimised.
function(add_algebra name)
  add_library(oksa_algebra_${name} OBJECT network/algebra_kernels.cc)
  target_include_directories(oksa_algebra_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(oksa_algebra_${name} PRIVATE Eigen3::Eigen)
  target_compile_definitions(oksa_algebra_${name} PRIVATE OKSA_ALGEBRA=${name}_algebra Eigen=Eigen_${name} EIGEN_NO_DEBUG)
  target_compile_options(oksa_algebra_${name} PRIVATE
    -O3 -fopenmp-simd -fno-math-errno -fno-trapping-math -ffp-contract=fast -fno-sanitize=all ${ARGN})
  set_target_properties(oksa_algebra_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_sources(oksa_compiler PRIVATE $<TARGET_OBJECTS:oksa_algebra_${name}>)
endfunction()

add_algebra(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  add_algebra(avx2 -march=x86-64-v3)
  add_algebra(avx512 -march=x86-64-v4 -mprefer-vector-width=512)
endif()
