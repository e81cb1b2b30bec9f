# The engine as other projects link it: two archives made of the modules, a CMake package and
# pkg-config files. What each archive needs is read from its modules, so no list here can go stale.

# rp_engine_library(<name> <module>...): lib<name>.a. Sets <name>_packages to the pkg-config names
# that it needs, and <name>_libraries to the other libraries.
function(rp_engine_library name)
  add_library(${name}-archive STATIC)
  set_target_properties(${name}-archive PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE C)
  set(libraries stdc++)
  foreach(module IN LISTS ARGN)
    target_sources(${name}-archive PRIVATE $<TARGET_OBJECTS:${module}>)
    get_target_property(needs ${module} LINK_LIBRARIES)
    foreach(need IN LISTS needs)
      if(need MATCHES "^PkgConfig::(.+)")
        list(APPEND packages ${CMAKE_MATCH_1})
      elseif(need MATCHES "(::|/lib)([^/.]+)[^/]*$") # an imported target, or a path
        list(APPEND libraries ${CMAKE_MATCH_2})
      elseif(NOT need IN_LIST rp_modules)
        list(APPEND libraries ${need})
      endif()
    endforeach()
  endforeach()
  foreach(kind packages libraries)
    list(REMOVE_DUPLICATES ${kind})
    set(${name}_${kind} ${${kind}} PARENT_SCOPE)
  endforeach()
  install(TARGETS ${name}-archive COMPONENT dev)
endfunction()

list(FIND rp_modules rp_cli first_headless)
list(SUBLIST rp_modules 0 ${first_headless} drawing_modules)
list(SUBLIST rp_modules ${first_headless} -1 headless_modules)
rp_engine_library(rumpus ${drawing_modules})
rp_engine_library(rumpus-server ${headless_modules})
install(DIRECTORY include/rumpus TYPE INCLUDE COMPONENT dev)

# An installed file finds the others from its own place, so the prefix can be moved.
set(staging ${CMAKE_BINARY_DIR}/staging)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Rumpus)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
  OUTPUT_VARIABLE libraries_to_headers)

# rp_package_files(<folder for CMake's> <folder for pkg-config's> <archives> <headers>): the last
# two may start with @HERE@, for the folder of archives of an installation.
function(rp_package_files cmake_to pc_to archives headers)
  string(REPLACE @HERE@ "\${CMAKE_CURRENT_LIST_DIR}/../.." cmake_archives ${archives})
  string(REPLACE @HERE@ "\${CMAKE_CURRENT_LIST_DIR}/../.." cmake_headers ${headers})
  configure_file(cmake/RumpusConfig.cmake.in ${cmake_to}/RumpusConfig.cmake @ONLY)
  write_basic_package_version_file(${cmake_to}/RumpusConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)

  foreach(folder archives headers)
    string(REPLACE @HERE@ "\${pcfiledir}/.." path ${${folder}})
    string(REPLACE " " "\\ " pc_${folder} ${path})
  endforeach()
  list(PREPEND rumpus_packages rumpus-server)
  list(JOIN exact_maths " " pc_cflags)
  foreach(name rumpus rumpus-server)
    list(JOIN ${name}_packages " " pc_requires)
    list(TRANSFORM ${name}_libraries PREPEND -l)
    string(JOIN " " pc_libs -l${name} ${${name}_libraries} ${sanitizers})
    configure_file(cmake/rumpus.pc.in ${pc_to}/${name}.pc @ONLY)
  endforeach()
endfunction()

include(CMakePackageConfigHelpers)
rp_package_files(${CMAKE_BINARY_DIR} ${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}/pkgconfig
  ${CMAKE_ARCHIVE_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR}/include)
rp_package_files(${staging}/cmake ${staging}/pkgconfig @HERE@ @HERE@/${libraries_to_headers})
install(DIRECTORY ${staging}/cmake/ DESTINATION ${cmake_folder} COMPONENT dev)
install(DIRECTORY ${staging}/pkgconfig DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT dev)
