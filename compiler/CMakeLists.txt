file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(oksa_compiler STATIC ${sources})
target_link_libraries(oksa_compiler PUBLIC oksa oksa_internal utf8proc::utf8proc Eigen3::Eigen)
set_target_properties(oksa_compiler PROPERTIES POSITION_INDEPENDENT_CODE ON)
