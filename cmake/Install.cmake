# cmake --install and CPack.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS ${programs})

# The product prints these itself, from the one definition of its options.
set(manual_files)
macro(repogate_generate what file destination)
  set(output ${PROJECT_BINARY_DIR}/share/${file})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/share
    COMMAND repogate generate ${what} > ${output}
    DEPENDS repogate)
  install(FILES ${output} DESTINATION ${destination})
  list(APPEND manual_files ${output})
endmacro()
repogate_generate(man repogate.1 ${CMAKE_INSTALL_MANDIR}/man1)
repogate_generate(bash repogate ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
repogate_generate(fish repogate.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
repogate_generate(schema repogate.schema.json ${CMAKE_INSTALL_DATADIR}/repogate)
add_custom_target(manual_files ALL DEPENDS ${manual_files})

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/repogate)
configure_package_config_file(cmake/repogateConfig.cmake.in repogateConfig.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(repogateConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/repogateConfig.cmake ${PROJECT_BINARY_DIR}/repogateConfigVersion.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The repogate maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS git)
if(NOT (REPOGATE_STATIC AND REPOGATE_HAS_STATIC_LIBRARIES))
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
