# CPack runs this on its staged files: it adds what Debian asks of a package, beyond an installation.

set(packaging ${CMAKE_CURRENT_LIST_DIR}/../packaging)
set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)

# /etc is outside any prefix, so only the package puts a file there.
file(COPY ${packaging}/server.yaml DESTINATION ${CPACK_TEMPORARY_DIRECTORY}/server/etc/rumpus)
# Debian 12's tools look for units in /lib, whatever that links to.
file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/server/usr/lib ${CPACK_TEMPORARY_DIRECTORY}/server/lib)

if(CPACK_RUMPUS_ARCHITECTURE)
  set(dev ${CPACK_TEMPORARY_DIRECTORY}/dev)
  file(REMOVE_RECURSE ${dev}/usr/lib/cmake ${dev}/usr/lib/pkgconfig)
  file(RENAME ${dev}/usr/lib ${dev}/archives)
  file(MAKE_DIRECTORY ${dev}/usr/lib)
  file(RENAME ${dev}/archives ${dev}/usr/lib/${CPACK_RUMPUS_ARCHITECTURE})
  file(COPY ${CPACK_RUMPUS_MULTIARCH_FILES}/ DESTINATION ${dev}/usr/lib/${CPACK_RUMPUS_ARCHITECTURE})
endif()

foreach(component games server data dev doc)
  string(TOUPPER ${component} key)
  set(name ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
  set(root ${CPACK_TEMPORARY_DIRECTORY}/${component})
  set(documents ${root}/usr/share/doc/${name})
  file(COPY ${packaging}/copyright DESTINATION ${documents})
  file(WRITE ${documents}/changelog "${name} (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
    "  * Rumpus ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

  if(EXISTS ${root}/usr/bin)
    file(WRITE ${root}/usr/share/lintian/overrides/${name}
      "# /usr/games is not on the PATH of root, or of systemd.\n"
      "${name}: package-section-games-but-contains-no-game\n")
  endif()

  string(REGEX REPLACE "[][*?]" "[\\0]" root_pattern ${root})
  file(GLOB pages ${root_pattern}/usr/share/man/*/*)
  execute_process(COMMAND gzip -9n ${documents}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB_RECURSE archives ${root_pattern}/*.a)
  foreach(archive IN LISTS archives)
    execute_process(COMMAND ${CPACK_RUMPUS_STRIP} --strip-debug --remove-section=.comment ${archive}
      COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  # Whatever the umask was.
  execute_process(COMMAND chmod -R u=rwX,go=rX ${root} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
