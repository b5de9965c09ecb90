include_guard()

# Sets `variable` to the prefix of the conda-forge environment that `file` describes, making it on demand. If that
# fails, a REQUIRED one stops the configuration, and any other is empty.
function(oksa_environment variable file)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  execute_process(COMMAND ${root}/scripts/environment ${root}/${file}
                  OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT prefix AND "REQUIRED" IN_LIST ARGN)
    message(FATAL_ERROR "Could not install ${file} from conda-forge; the reason is above.")
  endif()
  set(${variable} "${prefix}" PARENT_SCOPE)
endfunction()
