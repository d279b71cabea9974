# nasion::geometry, nasion::face and the trained parameters, for C++ programs. They are built with
# the caller's compiler flags.

function(nasion_add_library name)
  add_library(nasion_${name} STATIC ${ARGN})
  add_library(nasion::${name} ALIAS nasion_${name})
  nasion_settings(nasion_${name})
  set_target_properties(nasion_${name} PROPERTIES EXPORT_NAME ${name})
  if(NOT is_top_level AND NOT NASION_INSTALL)  # a parent project builds only what it links
    set_target_properties(nasion_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# Each NAME.npz becomes a folder NAME of .npy files, so that C++ needs no zip library.
function(nasion_unpack_parameters destination)
  file(GLOB archives CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/nasion/data/*.npz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archives})
  file(REMOVE_RECURSE ${destination})
  foreach(archive ${archives})
    get_filename_component(name ${archive} NAME_WLE)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${destination}/${name})
    # NumPy gives every member one date, which an install would take for "unchanged".
    file(GLOB arrays ${destination}/${name}/*.npy)
    file(TOUCH_NOCREATE ${arrays})
  endforeach()
endfunction()

file(GLOB npy_sources CONFIGURE_DEPENDS cpp/nasion/io/npy.cpp)
nasion_add_library(geometry ${geometry_sources})
nasion_add_library(face ${face_sources} ${npy_sources})
target_link_libraries(nasion_face PUBLIC nasion::geometry)

set(NASION_PARAMETERS_DIR ${PROJECT_BINARY_DIR}/parameters CACHE INTERNAL "Trained parameters")
nasion_unpack_parameters(${NASION_PARAMETERS_DIR})

if(NASION_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nasion)
  set(parameters_dir ${CMAKE_INSTALL_DATADIR}/nasion)

  install(TARGETS nasion_geometry nasion_face EXPORT nasion
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  foreach(folder math spatial surface registration face tracking measurement recognition)
    install(DIRECTORY cpp/nasion/${folder} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nasion
            FILES_MATCHING PATTERN *.h)
  endforeach()
  install(DIRECTORY cpp/nasion/io DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nasion
          FILES_MATCHING PATTERN npy.h)
  install(DIRECTORY ${NASION_PARAMETERS_DIR}/ DESTINATION ${parameters_dir})
  install(FILES LICENSE NOTICE.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/nasion)

  install(EXPORT nasion NAMESPACE nasion:: FILE nasion-targets.cmake DESTINATION ${package_dir})
  configure_package_config_file(cmake/nasion-config.cmake.in nasion-config.cmake
                                INSTALL_DESTINATION ${package_dir} PATH_VARS parameters_dir)
  write_basic_package_version_file(nasion-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/nasion-config.cmake
                ${PROJECT_BINARY_DIR}/nasion-config-version.cmake DESTINATION ${package_dir})
endif()
