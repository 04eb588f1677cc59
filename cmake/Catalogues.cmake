# Defines repogate_catalogues: everything under catalogues/, compiled in.

repogate_add_program(repogate_embed tools/embed.cpp repogate_ground)
set_target_properties(repogate_embed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)

file(GLOB_RECURSE catalogues CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/catalogues catalogues/*)
list(TRANSFORM catalogues PREPEND ${PROJECT_SOURCE_DIR}/catalogues/ OUTPUT_VARIABLE catalogue_paths)
add_custom_command(
  OUTPUT catalogues.cpp
  COMMAND repogate_embed catalogues.cpp ${PROJECT_SOURCE_DIR}/catalogues ${catalogues}
  DEPENDS repogate_embed ${catalogue_paths}
  VERBATIM)
add_library(repogate_catalogues STATIC ${PROJECT_BINARY_DIR}/catalogues.cpp)
set_target_properties(repogate_catalogues PROPERTIES UNITY_BUILD OFF)
target_include_directories(repogate_catalogues PRIVATE src)
