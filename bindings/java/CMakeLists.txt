find_package(JNI REQUIRED OPTIONAL_COMPONENTS JVM)

add_library(oksa_jni SHARED src/main/cpp/jni.cc src/main/cpp/records.cc)
target_link_libraries(oksa_jni PRIVATE oksa_binding JNI::JNI)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/src/main/cpp/exports.map)
# Android 15 may run with pages of 16 KB.
target_link_options(oksa_jni PRIVATE -static-libstdc++ $<$<CXX_COMPILER_ID:GNU>:-static-libgcc>
  LINKER:-z,max-page-size=16384,--version-script=${exports},--gc-sections,--as-needed $<$<CONFIG:Release>:-s>)
set_target_properties(oksa_jni PROPERTIES LINK_DEPENDS ${exports})
