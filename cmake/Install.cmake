# What `cmake --install` puts where. The components are games, server, data, dev and doc, and
# the target `installable` builds all that they hold.

include(GNUInstallDirs)
include(cmake/Engine.cmake)

# Programs look for this from their own folder, so it does not follow CMAKE_INSTALL_DATADIR.
set(shipped share/rumpus)

# rp_template(<name> <path>): a file or folder that `rumpus new` copies from.
function(rp_template name path)
  file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/data/templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${CMAKE_BINARY_DIR}/data/templates/${name} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${path})
    install(DIRECTORY ${path}/ DESTINATION ${shipped}/templates/${name} COMPONENT dev ${ARGN})
  else()
    install(FILES ${path} DESTINATION ${shipped}/templates RENAME ${name} COMPONENT dev)
  endif()
endfunction()

rp_template(sumo examples/sumo PATTERN build EXCLUDE)
rp_template(frame packaging/template)
rp_template(LICENSE.rumpus LICENSE)
rp_glob(games GLOB games/*)
list(TRANSFORM games REPLACE ".*/" "")
foreach(game IN LISTS games)
  rp_template(${game} games/${game} PATTERN data EXCLUDE)
  install(DIRECTORY games/${game}/data/ DESTINATION ${shipped}/${game} COMPONENT data)
endforeach()

# rp_install_program(<target> <component>): with the manual page and completions that it prints.
function(rp_install_program program component)
  set(pages ${staging}/${program})
  set(files man/man6/${program}.6 bash-completion/completions/${program}
    zsh/vendor-completions/_${program} fish/vendor_completions.d/${program}.fish)
  set(commands man "completion bash" "completion zsh" "completion fish")
  foreach(file command IN ZIP_LISTS files commands)
    separate_arguments(command)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${pages}/${folder})
    add_custom_command(OUTPUT ${pages}/${file} COMMAND ${program} ${command} > ${pages}/${file}
      DEPENDS ${program} VERBATIM)
    target_sources(installable PRIVATE ${pages}/${file})
    install(FILES ${pages}/${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder}
      COMPONENT ${component})
  endforeach()
  install(TARGETS ${program} COMPONENT ${component})
endfunction()

add_custom_target(installable ALL DEPENDS rumpus-archive rumpus-server-archive)
rp_install_program(rumpus games)
rp_install_program(rumpus-server server)
# So that whatever `rumpus new` writes can be built at once.
add_dependencies(rumpus rumpus-archive rumpus-server-archive)

install(FILES packaging/rumpus.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
  COMPONENT games)
install(FILES packaging/rumpus.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
  COMPONENT games)
install(FILES packaging/rumpus-server.service packaging/rumpus-relay.service
  DESTINATION lib/systemd/system COMPONENT server)

set(manual ${CMAKE_INSTALL_DATADIR}/doc/rumpus)
install(FILES packaging/server.yaml DESTINATION ${manual}-server/examples COMPONENT server)
install(FILES README.md DESTINATION ${manual} COMPONENT doc)
install(DIRECTORY docs DESTINATION ${manual} COMPONENT doc)
install(FILES packaging/copyright DESTINATION ${manual} COMPONENT games)
