cmake_minimum_required(VERSION 3.22)

file(STRINGS src/base/version.h version REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(repogate VERSION ${version} DESCRIPTION "Checks what a repository claims about itself" LANGUAGES CXX)

option(REPOGATE_BUILD_TESTS "Build the tests" ON)
option(REPOGATE_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(REPOGATE_STATIC "Link statically where the archives exist: start-up is quicker" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

# The two lowest layers are a library of their own because the catalogue compiler is built from them.
repogate_add_library(repogate_ground src/base src/formats)
target_link_libraries(repogate_ground PUBLIC repogate_dependencies)
include(cmake/Catalogues.cmake)

file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*)
list(REMOVE_ITEM parts src/base src/formats)
repogate_add_library(repogate_core ${parts})
target_link_libraries(repogate_core PUBLIC repogate_catalogues repogate_ground)

repogate_add_library(repogate_app app)
target_link_libraries(repogate_app PUBLIC repogate_core)
repogate_add_program(repogate app/main.cpp repogate_app)
set(programs repogate)

file(GLOB checks CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/checks checks/*)
foreach(check IN LISTS checks)
  repogate_add_library(repogate_check_${check} checks/${check})
  target_link_libraries(repogate_check_${check} PUBLIC repogate_core)
  target_link_libraries(repogate_app PUBLIC repogate_check_${check})
  repogate_add_program(repogate-${check} checks/${check}/main.cpp repogate_check_${check})
  list(APPEND programs repogate-${check})
endforeach()
add_custom_target(programs DEPENDS ${programs})

include(cmake/Install.cmake)
if(REPOGATE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
