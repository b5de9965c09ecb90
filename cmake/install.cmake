# The libraries that other projects link, oksa::oksa and oksa::shared, and what `cmake --install` puts where.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/bundle.cmake)

# The runtime as one object in which only oksa_* is global, so that its copies of FlatBuffers' and the standard
# library's inline functions can never be confused with a program's own. Each function keeps its own section.
set(sealed ${PROJECT_BINARY_DIR}/oksa.o)
add_custom_command(
  OUTPUT ${sealed}
  COMMAND ${CMAKE_LINKER} -r --force-group-allocation --whole-archive $<TARGET_FILE:oksa> -o ${sealed}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=oksa_* ${sealed}
  DEPENDS oksa
  VERBATIM)

add_library(oksa_static STATIC ${sealed})
set_target_properties(oksa_static PROPERTIES EXPORT_NAME oksa)
add_library(oksa::oksa ALIAS oksa_static)
set(libraries oksa_static)

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(oksa_shared SHARED ${sealed})
  add_dependencies(oksa_shared oksa_static)
  target_link_options(oksa_shared PRIVATE LINKER:--gc-sections,--as-needed,--exclude-libs,ALL)
  set_target_properties(oksa_shared PROPERTIES
    EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  add_library(oksa::shared ALIAS oksa_shared)
  list(APPEND libraries oksa_shared)
endif()

foreach(library IN LISTS libraries)
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME oksa LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  target_sources(${library} INTERFACE FILE_SET HEADERS BASE_DIRS runtime/include
    FILES runtime/include/oksa.h runtime/include/oksa.hpp)
endforeach()

option(OKSA_INSTALL "Add Oksa's files to the installation" ${PROJECT_IS_TOP_LEVEL})
if(NOT OKSA_INSTALL)
  return()
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/oksa)
set(models_folder ${CMAKE_INSTALL_DATADIR}/oksa/models)
install(TARGETS ${libraries} EXPORT oksa FILE_SET HEADERS)
install(EXPORT oksa NAMESPACE oksa:: FILE oksa-targets.cmake DESTINATION ${package_folder})
configure_package_config_file(cmake/oksa-config.cmake.in oksa-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS models_folder)
write_basic_package_version_file(oksa-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/oksa-config.cmake ${PROJECT_BINARY_DIR}/oksa-config-version.cmake
  DESTINATION ${package_folder})

# Paths start from the file's own folder, since `--prefix` is chosen after the file is written.
foreach(folder IN ITEMS INCLUDEDIR DATADIR)
  file(RELATIVE_PATH relative_${folder} ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
configure_file(cmake/oksa.pc.in oksa.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/oksa.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

oksa_bundle_models(${models_folder})
install(FILES LICENSE TYPE DOC)
if(OKSA_BUILD_COMMAND)
  file(RELATIVE_PATH libraries_from_command ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  oksa_bundle_utf8proc(oksa_command ${CMAKE_INSTALL_LIBDIR}/oksa ${libraries_from_command}/oksa)
  install(TARGETS oksa_command)
endif()
