include_guard()

# Installs the compiler's one shared library in `folder`, and has `target` look for it at `path_from_target`: it may
# have come from a cache that the installation must not depend on. Further arguments go to install().
function(oksa_bundle_utf8proc target folder path_from_target)
  get_target_property(type utf8proc::utf8proc TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    install(FILES $<TARGET_FILE:utf8proc::utf8proc> RENAME $<TARGET_SONAME_FILE_NAME:utf8proc::utf8proc>
      DESTINATION ${folder} ${ARGN})
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${path_from_target}")
  endif()
endfunction()

# Installs the shipped models and their card in `folder`. Further arguments go to install().
function(oksa_bundle_models folder)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/models/*.oksa ${PROJECT_SOURCE_DIR}/models/README.md)
  install(FILES ${files} DESTINATION ${folder} ${ARGN})
endfunction()
