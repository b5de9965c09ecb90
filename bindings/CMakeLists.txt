# Most of the time to compile each small file would go to its library headers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

add_library(oksa_binding OBJECT native/document.cc native/engine.cc)
target_include_directories(oksa_binding PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(oksa_binding PUBLIC oksa)
set_target_properties(oksa_binding PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(OKSA_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(OKSA_BUILD_JAVA)
  add_subdirectory(java)
endif()
