# Most of a small file's compile time is its library headers, so files are compiled in groups: a folder at a time, or
# all in the named group. Names in a group's anonymous namespaces must therefore differ. CMake leaves out a file that
# has options of its own.
function(oksa_compile_in_groups target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "GROUP;EXCEPT" "")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cc$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    if(arg_GROUP AND NOT group MATCHES "^(${arg_EXCEPT})$")
      set(group ${arg_GROUP})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
endfunction()
