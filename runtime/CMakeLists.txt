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
add_library(oksa STATIC ${sources})
target_include_directories(oksa PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(oksa PRIVATE $<BUILD_LOCAL_INTERFACE:oksa_internal> $<BUILD_LOCAL_INTERFACE:xsimd>)
target_compile_options(oksa PRIVATE
  -fno-exceptions -fno-rtti -fno-math-errno -ffp-contract=off -ffunction-sections -fdata-sections)
set_target_properties(oksa PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
