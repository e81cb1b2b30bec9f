# The Debian packages, one for each component of Install.cmake. `make packages` builds them.

# rp_package_group(<variable> <group>): its packages in packages.txt, as a Depends field has them.
function(rp_package_group variable group)
  file(STRINGS packages.txt lines REGEX "^${group} ")
  list(TRANSFORM lines REPLACE "^${group} +" "")
  string(REGEX REPLACE "[ ;]+" ", " field "${lines}")
  set(${variable} ${field} PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
rp_package_group(to_play play)
rp_package_group(to_link link)

# rp_package(<component> <name> <section> <depends> <description>): the description's first line is
# its summary.
macro(rp_package component name section depends description)
  set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${name})
  set(CPACK_DEBIAN_${component}_PACKAGE_SECTION ${section})
  set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "${depends}")
  set(CPACK_DEBIAN_${component}_DESCRIPTION "${description}")
endmacro()

# dpkg-shlibdeps adds the libraries that programs link. It cannot see those that they load later,
# which are OpenGL's and assimp, or the fonts.
set(same "(= ${PROJECT_VERSION})")
rp_package(GAMES rumpus games "rumpus-data ${same}, libassimp${assimp_major}, ${to_play}"
  "party games for one couch or online
Climb, race, box, play with a dog or command a platoon, in split screen, on
a local network or over the Internet, with CPU players in the empty seats.")
rp_package(SERVER rumpus-server games "rumpus-data ${same}"
  "dedicated server and relay for the Rumpus party games
It hosts any of the games, and gives out join codes, with no graphics or
sound. Its systemd units are not started until you enable them.")
rp_package(DATA rumpus-data games ""
  "levels and rule files of the Rumpus party games
Mountains, crags, tracks, cars, moves and the other files that both the games
and their server read.")
rp_package(DEV rumpus-dev libdevel
  "rumpus ${same}, gcc, g++, libc6-dev, cmake (>= 3.25), make, pkgconf, ${to_link}"
  "engine for couch and online party games
Static libraries, headers, a CMake package, pkg-config files, and the
templates that `rumpus new` starts a game from.")
rp_package(DOC rumpus-doc doc ""
  "manual of the Rumpus party games and their engine
How to play, how to make levels and bring your own models, a tutorial, and
the API reference, as Markdown.")

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_PACKAGE_CONTACT "The Rumpus contributors <rumpus@example.org>"
  CACHE STRING "The packages' maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_DATA_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_DOC_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_DEV_PACKAGE_RECOMMENDS rumpus-doc)
set(CPACK_DEBIAN_GAMES_PACKAGE_SUGGESTS "rumpus-doc, rumpus-server, rumpus-dev")
rp_glob(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA GLOB packaging/debian/*)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/Debianise.cmake)
set(CPACK_RUMPUS_STRIP ${CMAKE_STRIP})
if(CMAKE_INSTALL_LIBDIR STREQUAL "lib" AND CMAKE_LIBRARY_ARCHITECTURE)
  # Debian keeps libraries one folder deeper, and so further from their headers.
  set(CPACK_RUMPUS_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})
  set(CPACK_RUMPUS_MULTIARCH_FILES ${staging}/multiarch)
  rp_package_files(${staging}/multiarch/cmake/Rumpus ${staging}/multiarch/pkgconfig
    @HERE@ @HERE@/../${libraries_to_headers})
endif()
include(CPack)
